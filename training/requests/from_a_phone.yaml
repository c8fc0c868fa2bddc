# Model-written and model-labelled. A request with no study should be asked about.
- say: "morning all ☕ stuck on the 7:42 outside Lyon so doing this from my phone. @lara Ines needs the dipole moment of acetonitrile for her slides at 10, could you run it with PBE0? thank youuu"
  study: 'method(functional="PBE0"); report(dipole(molecule("acetonitrile")))'
- say: "@lara how much does it take to knock an electron off furan, nuclei staying where they are"
  study: 'report(ionisation_energy(molecule("furan")))'
- say: "h2s freqs pls"
  study: 'report(frequencies(molecule("H2S")))'
- say: ["@lara homo lumo gap of pyridine?", "ah sorry b3lyp, should have said"]
  before: 'report(gap(molecule("pyridine")))'
  study: 'method(functional="B3LYP"); report(gap(molecule("pyridine")))'
- say: "@lara can u run the one Tomek posted a pic of yesterday"
- say: "Ge lattice const pbesol"
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("Ge")))'
- say: "hi Lara I'm dictating this while pushing the pram so apologies in advance um what I need is the atomization energy of methane in kilojoules per mole it's for the problem sheet that goes out tonight thanks a lot"
  study: 'report(atomization_energy(molecule("methane")), unit="kJ/mol")'
- say: "proton nmr shifts for ethyl acetate pls, spectrometer is down AGAIN"
- say: "how hard is it for phosphine to flip inside out like an umbrella"
  study: 'report(inversion_barrier(molecule("phosphine")))'
- say: ["optimise formaldehyde", "nice. dipole at that geometry too?"]
  before: 'report(relax(molecule("formaldehyde")))'
  study: 'report(relax(molecule("formaldehyde"))); report(dipole(relax(molecule("formaldehyde"))))'
- say: "does a chlorine atom actually want an extra electron and by how many eV"
  study: 'report(electron_affinity(molecule("Cl")), unit="eV")'
- say: ["work function of aluminium one one one", "and the one zero zero face as well please"]
  before: 'report(work_function(surface(crystal("Al"), (1,1,1))))'
  study: ['report(work_function(surface(crystal("Al"), [(1,1,1),(1,0,0)])))', 'report(work_function(surface(crystal("Al"), (1,1,1)))); report(work_function(surface(crystal("Al"), (1,0,0))))']
- say: "Ok so reviewer 2 is back 🙃 and apparently nobody can believe our numbers until we show the bands of plain silicon. Fine. @lara band structure of Si on a 6x6x6 k mesh please, resubmission is Friday"
  study: 'method(kpoints=(6,6,6)); report(band_structure(crystal("Si")))'
- say: "ccsd(t) energy of water, need a benchmark"
- say: "zpe nh3 kj/mol"
  study: 'report(zero_point_energy(molecule("NH3")), unit="kJ/mol")'
- say: "@lara benzene 🙏"
- say: "Sorry to spam the channel on a Sunday. Wei left a file called my dimer.xyz in the folder before going on leave and I've no idea what came of it. Could you get the binding energy with D3 switched on? kcal/mol ideally, that's what the rest of his table is in"
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "co2 polarisabilty"
  study: 'report(polarizability(molecule("CO2")))'
- say: "in formamide which atoms come out a bit plus and which a bit minus, numbers pls"
  study: 'report(atomic_charges(molecule("formamide")))'
- say: ["entropy of SO2 gas at 400 K", "*500", "and at 2 atm"]
  before: 'report(entropy(molecule("SO2"), temperature=500))'
  study: 'report(entropy(molecule("SO2"), temperature=500, pressure="2 atm"))'
- say: "we were arguing at lunch about whether the methyls in ethane really spin freely and Bashir has now bet me a coffee on it lol. lara settle this, what's the rotation barrier in kJ/mol"
  study: 'report(rotation_barrier(molecule("ethane")), unit="kJ/mol")'
- say: "O2 singlet triplet splitting ev"
  study: ['report(spin_gap(molecule("O2")), unit="eV")', 'report(spin_gap(molecule("O2"), multiplicities=(3,1)), unit="eV")']
- say: "what's the band gap"
- say: ["solvation energy of acetone in water", "what about in ethanol instead"]
  before: 'report(solvation_energy(molecule("acetone"), solvent="water"))'
  study: 'report(solvation_energy(molecule("acetone"), solvent="ethanol"))'
- say: "how hard is diamond to squeeze, like uniformly from all sides. GPa"
  study: 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"), unit="GPa")'
- say: ["can I get a cube of the HOMO of thiophene", "lumo too 🙏"]
  before: 'report(orbital_cube(molecule("thiophene"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("thiophene"), orbital=["HOMO","LUMO"]))'
- say: "if I burn a mole of propane all the way to CO2 and steam how much heat comes out at room temp"
  study: 'report(reaction_enthalpy(["propane","O2"], ["CO2","water"]))'
- say: "uv vis spectrum of azobenzene first five excited states"
- say: "cu vacancy formation E, 2x2x2"
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2,2,2))))'
- say: "Hey Lara comma hope you're well full stop the mass spec people downstairs keep asking me for the proton affinity of methylamine and I keep forgetting full stop can you work it out before I bump into them again question mark"
  study: 'report(proton_affinity(molecule("methylamine")))'
- say: "neb hcn -> hnc 7 images"
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=7))'
- say: "neutral water as a doublet, total energy pls"
- say: "Just out of the FTIR lab and there's a band near 1100 I can't account for, could be formic acid left over from the last person (not naming names Pauline). Can you simulate the IR spectrum of formic acid so I can overlay it? No rush, I'm going for lunch"
  study: 'report(ir_spectrum(molecule("formic acid")))'
- say: ["md on water.xyz, 300K, 200 steps", "make it 500 steps actually"]
  before: 'report(molecular_dynamics(structure("water.xyz"), temperature=300, steps=200))'
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=300, steps=500))'
- say: "what shapes can butane take and what share of the molecules is in each one at 350 K"
  study: 'report(conformer_ranking(molecule("butane"), temperature=350))'
- say: "how well does CO stick right on top of a Pt atom on the 111 face"
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1,1,1)), "CO", site="top"))'
- say: "Hi everyone, new master's student here 👋 Dr Okafor told me to ask in this chat. For my first task I'm meant to get the surface energy of MgO (100) using a slab with 4 layers. Sorry if this is the wrong place!!"
  study: 'report(surface_energy(crystal("MgO"), miller=(1,0,0), layers=4))'
- say: ["dipole of HCl", "same for HBr and HF, all three in one table"]
  before: 'report(dipole(molecule("HCl")))'
  study: 'report(dipole(molecule(["HCl","HBr","HF"])))'
- say: "GaAs gap with HSE06 when u get a sec"
- say: "dHf methanol gas kj/mol"
  study: 'report(formation_enthalpy(molecule("methanol")), unit="kJ/mol")'
- say: "I'm at the gate and they're about to board us so last message for 9 hours ✈️ lara pls do the gas phase acidity of acetic acid in kcal/mol, Marta will pick up the number and put it in the draft. see you all in Boston"
  study: 'report(gas_phase_acidity(molecule("acetic acid")), unit="kcal/mol")'
- say: "melting point of aluminium from dft?"
- say: "how much heat do I need to warm a mole of CO2 by one degree at constant pressure when it's at 600 K"
  study: 'report(heat_capacity(molecule("CO2"), temperature=600))'
- say: ["ionization energy of ammonia", "is that vertical? i wanted the adiabatic one"]
  before: 'report(ionisation_energy(molecule("ammonia")))'
  study: 'report(ionisation_energy(molecule("ammonia"), relax=True))'
- say: "need one of those red and blue maps for pyridine showing where a positive charge would be drawn to, just give me the volume file and I'll render it"
  study: 'report(potential_cube(molecule("pyridine")))'
- say: ["scan N2 at 1.0 1.05 1.1 1.15 1.2 angstrom, energies", "cool now just tell me where the minimum of that is"]
  before: 'report(energy(set_distance(molecule("N2"), [1.0,1.05,1.1,1.15,1.2])))'
  study: ['report(equilibrium_distance(energy(set_distance(molecule("N2"), [1.0,1.05,1.1,1.15,1.2]))))', 'report(energy(set_distance(molecule("N2"), [1.0,1.05,1.1,1.15,1.2]))); report(equilibrium_distance(energy(set_distance(molecule("N2"), [1.0,1.05,1.1,1.15,1.2]))))']
- say: "dos MgO 4x4x4 k"
  study: 'method(kpoints=(4,4,4)); report(density_of_states(crystal("MgO")))'
- say: "okay so I'm in the car so I'll keep this short the students have the Haber process next week and I want a real number to show them so could you do the Gibbs free energy for nitrogen plus hydrogen going to ammonia at seven hundred kelvin and two hundred bar cheers"
  study: ['report(reaction_gibbs_energy(["N2","H2"], ["NH3"], temperature=700, pressure=200))', 'report(reaction_gibbs_energy(["N2","H2"], ["NH3"], temperature=700, pressure="200 bar"))']
- say: "hey lara can you work out the dipole moment of hang on no Theo put that down"
- say: ["bulk modulus of aluminum", "can u redo w lda"]
  before: 'report(pick(equation_of_state(crystal("Al")), "bulk modulus"))'
  study: 'method(functional="LDA"); report(pick(equation_of_state(crystal("Al")), "bulk modulus"))'
- say: "raman intensities CCl4"
- say: "Ugh. Lost the whole scratch directory overnight, including the one figure my committee actually liked. It was the spin density of the methyl radical. Can you make me the cube file again? Meeting's at 3 😭"
  study: 'report(density_cube(molecule("CH3"), spin_density=True))'
- say: "D2O vib freqs"
  study: 'report(frequencies(set_isotope(molecule("water"), "D", every=True)))'
- say: "what does ozone look like once it's settled into its minimum"
  study: 'report(relax(molecule("ozone")))'
- say: "So the battery group want to know if our additive gets reduced before the solvent does and I said we'd have something by tomorrow, why do I do this. As a start just get me the LUMO energy of ethylene carbonate, B3LYP, in eV"
  study: 'method(functional="B3LYP"); report(lumo(molecule("ethylene carbonate")), unit="eV")'
- say: "is silicon direct or indirect, and how wide"
  study: 'report(band_gap(crystal("Si")))'
- say: "optimise methanol but don't let any of the atoms move"
- say: ["binding energy water dimer", "in kcal/mol pls", "oh and add d3"]
  before: 'report(binding_energy(molecule("water dimer")), unit="kcal/mol")'
  study: 'method(dispersion="d3"); report(binding_energy(molecule("water dimer")), unit="kcal/mol")'
- say: "hcp Mg relax cell"
  study: ['report(relax_cell(crystal("Mg")))', 'report(relax_cell(crystal("Mg", lattice="hcp")))']
- say: "ethanol or dimethyl ether, who wins on stability once both are optimised"
  study: ['report(lowest(energy(relax(molecule(["ethanol","dimethyl ether"])))))', 'report(ranked(energy(relax(molecule(["ethanol","dimethyl ether"])))))']
- say: "mayer bond orders acrolein, atom by atom"
  study: 'report(bond_orders(molecule("acrolein"), by="atom"))'
- say: ["C-H bond dissociation enthalpy of methane", "at 500 kelvin?"]
  before: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H"))'
  study: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H", temperature=500))'
- say: "Hi Lara, hope the cluster is behaving today! Our collaborators in Graz sent over a new ligand and they're really keen for us to take a look before the call on Thursday. Could you run the usual on it? Thanks so much"
- say: "Following up on what Sunita said in group meeting, she's right, we never actually checked the grid. Can you converge the total energy of CO over hgrid 0.5, 0.45, 0.4, 0.35, 0.3 to within 1 mHa? I'd sleep better"
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5,0.45,0.4,0.35,0.3]), tolerance="1 mHa"))'
- say: "adsorption energy on Cu(111) pls"
- say: ["energy of smiles CC(=O)N", "relax it first though"]
  before: 'report(energy(smiles("CC(=O)N")))'
  study: 'report(energy(relax(smiles("CC(=O)N"))))'
- say: "what's the price in energy of swapping one Si for a phosphorus in a 2x2x2 silicon cell"
  study: 'report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "P"))'
- say: "got my gloves on so using voice, we've got the photoelectron spectrum of nitrogen up on the screen and the undergrads want to know which peak is which, can you list all the orbital energies of N two in electron volts, thanks Lara"
  study: 'report(orbital_energies(molecule("N2")), unit="eV")'
- say: "EA of CN radical, pbe0"
  study: 'method(functional="PBE0"); report(electron_affinity(molecule("CN")))'
- say: "Happy Friday people 🎉 one last thing before the pub. I'm putting together the pi stacking bit of the review and need a toy curve: two benzenes stacked at 3.4, 3.6, 3.8, 4.0 and 4.4 Å, binding energy at each, with D3 obviously. First round's on me"
  study: 'method(dispersion="d3"); report(binding_energy(dimer(molecule("benzene"), distance=[3.4,3.6,3.8,4.0,4.4])))'
- say: "phonon dispersion NaCl"
- say: "h2o2 torsion scan 0 60 120 180 energies"
  study: 'report(energy(set_dihedral(molecule("H2O2"), [0,60,120,180])))'
- say: "how much vibrational energy has methane still got at absolute zero"
  study: 'report(zero_point_energy(molecule("methane")))'
- say: ["polarizability of ethane", "ethene!! autocorrect 🤦"]
  before: 'report(polarizability(molecule("ethane")))'
  study: 'report(polarizability(molecule("ethene")))'
- say: ["mulliken charges for urea", "👍 can I have the dipole as well"]
  before: 'report(atomic_charges(molecule("urea")))'
  study: 'report(atomic_charges(molecule("urea"))); report(dipole(molecule("urea")))'
- say: "in my dimer.xyz does any charge leak from one water over to the other? net amount on each molecule"
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "AE of N2 lda vs pbe vs pbe0"
  study: 'method(functional=["LDA","PBE","PBE0"]); report(atomization_energy(molecule("N2")))'
- say: "solvation energy of caffeine in DMSO"
- say: "Sorry I've been quiet, kids have had chickenpox all week. Trying to get back into the MgO project. Could you relax data/slab.xyz with the bottom two layers frozen? I'll look at it tonight once they're asleep"
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), layers=2)))'
- say: "how much energy does a photon need to kick an electron out of a silver 100 surface"
  study: 'report(work_function(surface(crystal("Ag"), (1,0,0))))'
- say: ["reaction energy for CO + H2O -> CO2 + H2", "hmm I really want delta G, at 600 K"]
  before: 'report(reaction_energy(["CO","H2O"], ["CO2","H2"]))'
  study: 'report(reaction_gibbs_energy(["CO","H2O"], ["CO2","H2"], temperature=600))'
- say: "which is better, methanol or ethanol"
- say: "The diamond anvil run finally worked!!! 🥳 three months of cracked gaskets. Now I need something to compare with, so can you relax the MgO cell under 20 GPa and tell me what comes out? Beamline report is due Monday"
  study: ['report(relax_cell(crystal("MgO"), external_pressure=20))', 'report(relax_cell(crystal("MgO"), external_pressure="20 GPa"))']
- say: "homo aniline eV"
  study: 'report(homo(molecule("aniline")), unit="eV")'
- say: "hi it's Gareth on Ffion's phone mine's dead. I'm marking lab reports and half of them have a different value for the standard entropy of ethylene and now I'm doubting myself. could you calculate it for the gas so I have something to go on"
  study: 'report(entropy(molecule("ethylene")))'
- say: "NaCl eos"
  study: 'report(equation_of_state(crystal("NaCl")))'
- say: ["lattice constant of copper", "use 8 by 8 by 8 k points", "and pbe sol"]
  before: 'method(kpoints=(8,8,8)); report(lattice_constant(crystal("Cu")))'
  study: 'method(functional="PBEsol", kpoints=(8,8,8)); report(lattice_constant(crystal("Cu")))'
- say: "which vibrations of CO2 actually absorb in the infrared and how strongly"
  study: 'report(ir_intensities(molecule("CO2")))'
- say: "MP2 geometry for the water dimer pls"
- say: "run water in the gas phase with no solvent, in implicit ethanol. just one calc, total energy"
- say: "how lopsided is the charge in chloromethane, in debye"
  study: 'report(dipole(molecule("chloromethane")), unit="Debye")'
- say: "F2 De kcal/mol"
  study: ['report(bond_dissociation_energy(molecule("F2")), unit="kcal/mol")', 'report(atomization_energy(molecule("F2")), unit="kcal/mol")']
- say: "I know I asked something like this last year but I can't find it, search in this app is useless. For the lecture on Walsh diagrams I need the energy of water with the angle set to 90, 105, 120, 150 and 180 degrees. Will pin it this time promise"
  study: 'report(energy(set_angle(molecule("water"), [90,105,120,150,180])))'
- say: ["IR spectrum of acetone", "can you make the peaks wider, like 30 cm-1"]
  before: 'report(ir_spectrum(molecule("acetone")))'
  study: 'report(ir_spectrum(molecule("acetone"), line_width=30))'
- say: ["H on Ni(111), adsorption energy, fcc site", "compare with top"]
  before: 'report(adsorption_energy(surface(crystal("Ni"), (1,1,1)), "H", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Ni"), (1,1,1)), "H", site=["fcc","top"]))'
- say: "Right so the plasma modellers have come back and said their code wants free energies not bond energies, which they could have mentioned in March. Can you give me the Gibbs energy of atomization of O2 at 4000 K. Ta"
  study: 'report(atomization_gibbs_energy(molecule("O2"), temperature=4000))'
- say: "dipole moment of C3H6O"
- say: "how much happier is methanol sitting in water than in vacuum"
  study: 'report(solvation_energy(molecule("methanol"), solvent="water"))'
- say: "PA pyridine kj/mol thx"
  study: 'report(proton_affinity(molecule("pyridine")), unit="kJ/mol")'
- say: "frag purity my dimer.xyz"
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "can someone book the seminar room for 2pm, lara maybe?"
- say: ["gap of naphthalene in eV", "now anthracene instead"]
  before: 'report(gap(molecule("naphthalene")), unit="eV")'
  study: 'report(gap(molecule("anthracene")), unit="eV")'
- say: "when N2O4 falls apart into two NO2 how much does the disorder go up, J/mol/K sort of thing"
  study: ['report(reaction_entropy(["N2O4"], ["NO2"]), unit="J/mol/K")', 'report(reaction_entropy(["N2O4"], ["NO2"]))']
- say: "Poster printing closes at 5 and there's a big empty hole in the middle of mine 😅 Could you make a cube file of the electron density of caffeine? I only need it to look pretty, default settings are totally fine"
  study: 'report(density_cube(molecule("caffeine")))'
- say: "let an ammonia molecule jiggle about at 500 K for 200 femtoseconds"
  study: 'report(molecular_dynamics(molecule("ammonia"), temperature=500, duration=200))'
- say: "um Lara so I was reading this old paper on the bus and they claim methylene has a triplet ground state by only a tiny bit and I'd like to see what we get so could you do the singlet triplet gap of C H two with B three lip please"
  study: ['method(functional="B3LYP"); report(spin_gap(molecule("CH2")))', 'method(functional="B3LYP"); report(spin_gap(molecule("CH2"), multiplicities=(1,3)))', 'method(functional="B3LYP"); report(spin_gap(molecule("CH2"), multiplicities=(3,1)))']
- say: "Au 111 surf energy"
  study: 'report(surface_energy(crystal("Au"), miller=(1,1,1)))'
- say: "thermal conductivity of silicon at 300K?"
- say: ["Cp of methane at 300 K", "add 600 and 900"]
  before: 'report(heat_capacity(molecule("methane"), temperature=300))'
  study: 'report(heat_capacity(molecule("methane"), temperature=[300,600,900]))'
- say: "same settings as Priya used, for toluene"
- say: ["total energy of the oxygen molecule", "force it to be a singlet"]
  before: 'report(energy(molecule("O2")))'
  study: 'report(energy(molecule("O2", multiplicity=1)))'
- say: "A referee (I have my suspicions who) says we used the wrong conformer of ethylene glycol throughout the whole paper. Before I panic, can you rank its conformers with their populations? Going for a walk to calm down"
  study: 'report(conformer_ranking(molecule("ethylene glycol")))'
- say: "out of water, ammonia, H2S and HF which is the most polar"
  study: ['report(highest(dipole(molecule(["water","ammonia","H2S","HF"]))))', 'report(ranked(dipole(molecule(["water","ammonia","H2S","HF"])), descending=True))']
- say: "dGf NH3 700K"
  study: 'report(formation_gibbs_energy(molecule("NH3"), temperature=700))'
- say: "Not urgent at all, just curious after the seminar. The speaker kept going on about strain engineering so I wondered what we'd see. Band gap of silicon with the lattice strained by -2, 0 and +2 percent? Whenever the queue is empty"
  study: 'report(band_gap(strained(crystal("Si"), strain=[-2,0,2])))'
- say: "OH- energy hgrid .3"
  study: ['method(hgrid=0.3); report(energy(molecule("OH-")))', 'method(hgrid=0.3); report(energy(molecule("OH", charge=-1)))']
- say: "what would it cost to rip benzene into six carbons and six hydrogens, all separate. electronic only"
  study: 'report(atomization_energy(molecule("benzene")))'
- say: ["ammonia inversion barrier", "in wavenumbers?"]
  before: 'report(inversion_barrier(molecule("ammonia")))'
  study: 'report(inversion_barrier(molecule("ammonia")), unit="cm-1")'
- say: "NiO with DFT+U, U = 6 eV, gap pls"
- say: ["frequencies of HCl", "swap the H for deuterium"]
  before: 'report(frequencies(molecule("HCl")))'
  study: ['report(frequencies(set_isotope(molecule("HCl"), "D")))', 'report(frequencies(set_isotope(molecule("HCl"), "D", every=True)))']
- say: "bond lengths + angles in water.xyz, as is, no calc"
  study: ['report(measure(structure("water.xyz"), measures=("distances","angles")))', 'report(geometry(structure("water.xyz")))', 'report(measure(structure("water.xyz")))']
- say: "Evening! Writing the intro of my thesis from the sofa and I want one sentence on why peroxides are so touchy. Could you get me the O-O bond dissociation enthalpy of hydrogen peroxide in kJ/mol? Then I'm done for today I swear"
  study: 'report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kJ/mol")'
- say: "how far does argon's electron cloud give when you put it in a field"
  study: 'report(polarizability(molecule("Ar")))'
- say: "entropy of methane at minus fifty kelvin"
- say: "how big does the unit cell of LiF want to be according to LDA"
  study: ['method(functional="LDA"); report(lattice_constant(crystal("LiF")))', 'method(functional="LDA"); report(relax_cell(crystal("LiF")))']
- say: "📎 voice message (0:47)"
- say: ["bands of germanium", "and the DOS to go next to it"]
  before: 'report(band_structure(crystal("Ge")))'
  study: 'report(band_structure(crystal("Ge"))); report(density_of_states(crystal("Ge")))'
- say: "opt acetylene blyp"
  study: 'method(functional="BLYP"); report(relax(molecule("acetylene")))'
- say: "@Jonas you were right, my bad, I had the wrong sign the whole time. @lara so we can stop arguing could you compute the reaction energy for ethylene + H2 going to ethane, just electronic, in kJ/mol. I'll bring cake tomorrow as penance"
  study: 'report(reaction_energy(["ethylene","H2"], ["ethane"]), unit="kJ/mol")'
- say: "pKa of phenol in water"
- say: "hello this is for the catalysis proposal which is due at midnight Brussels time so no pressure ha ha I need the adsorption energy of an oxygen atom on the aluminium one one one surface in the F C C hollow and please use R P B E"
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Al"), (1,1,1)), "O", site="fcc"))'
- say: "is water.xyz actually at a minimum or is something still pulling on the atoms? just show me how hard, don't move them"
  study: 'report(forces(structure("water.xyz")))'
- say: "IP Ne Ar Kr"
  study: 'report(ionisation_energy(molecule(["Ne","Ar","Kr"])))'
- say: ["dipole of formamide in water", "and if you drop the solvent?"]
  before: 'method(solvent="water"); report(dipole(molecule("formamide")))'
  study: 'report(dipole(molecule("formamide")))'
- say: "G of CO2 1000K 5 bar"
  study: ['report(gibbs_energy(molecule("CO2"), temperature=1000, pressure=5))', 'report(gibbs_energy(molecule("CO2"), temperature=1000, pressure="5 bar"))']
- say: ["vacancy formation energy in aluminium, 2x2x2 supercell", "go bigger, 3x3x3"]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2,2,2))))'
  study: 'report(vacancy_energy(supercell(crystal("Al"), (3,3,3))))'
- say: "how high is the hill between acetonitrile and methyl isocyanide, going from the nitrile"
  study: 'report(neb(molecule("acetonitrile"), molecule("methyl isocyanide")))'
- say: "the barrier for propene pls"
- say: "Back from the dentist, can't talk but can type 🦷 The shock tube guys need the enthalpy of N2O at 500, 1000 and 1500 K for their fit. They know it's only the differences that mean anything, I've told them twice"
  study: 'report(enthalpy(molecule("N2O"), temperature=[500,1000,1500]))'
- say: "I'm making a quiz for the open day and want a question about polar molecules that isn't too easy. From CO, HCl, NH3, CH4 and SO2, can you list only the ones with a dipole above 1 Debye? Prizes are lollipops if anyone wants to enter"
  study: 'report(within(dipole(molecule(["CO","HCl","NH3","CH4","SO2"])), above="1 Debye"))'
- say: "how reluctant is H2S to give up a proton with no solvent around, free energy wise"
  study: 'report(gas_phase_acidity(molecule("H2S")))'
- say: ["rotation barrier of methanol", "keep it rigid, no relaxing at each step"]
  before: 'report(rotation_barrier(molecule("methanol")))'
  study: 'report(rotation_barrier(molecule("methanol"), relax=False))'
- say: "GW quasiparticle gap of diamond"
- say: ["optimize phenol", "actually take the OH proton off and optimize the anion instead"]
  before: 'report(relax(molecule("phenol")))'
  study: ['report(relax(deprotonate(molecule("phenol"))))', 'report(relax(molecule("phenolate")))']
- say: "Si E at a=5.35 5.40 5.45 5.50 5.55 + BM fit"
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.35,5.40,5.45,5.50,5.55]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.35,5.40,5.45,5.50,5.55]))']
- say: "lara do the thing with the slab"
- say: "Quick one while I'm waiting for the centrifuge. My student got a really odd geometry for protonated water and I'd like a reference before I tell him it's wrong. Can you stick a proton on water and optimise it? Merci 🙏"
  study: ['report(relax(protonate(molecule("water"))))', 'report(relax(molecule("H3O+")))']
- say: "at what wavenumbers does formaldehyde wobble and stretch"
  study: ['report(frequencies(molecule("formaldehyde")))', 'report(frequencies(molecule("formaldehyde")), unit="cm-1")']
- say: "how much energy per area do I pay to cleave rock salt along 100, per face created"
  study: 'report(surface_energy(crystal("NaCl"), miller=(1,0,0)))'
- say: "We're trying out the fragment stuff on something tiny before we throw the protein at it, Luigi's orders. In my dimer.xyz can you take the first water as the target and show how it interacts with the other fragments? If that makes sense we scale up next week"
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: ["electron affinity of O2", "let the anion relax, adiabatic", "and use pbe zero"]
  before: 'report(electron_affinity(molecule("O2"), relax=True))'
  study: 'method(functional="PBE0"); report(electron_affinity(molecule("O2"), relax=True))'
- say: "sp pyrrole, dipole + gap"
  study: ['report(single_point(molecule("pyrrole"), properties=("dipole","gap")))', 'report(dipole(molecule("pyrrole"))); report(gap(molecule("pyrrole")))']
- say: "band structure of a single methane molecule along gamma to X"
- say: "B3LYP/6-311++G** single point on glycine, has to be that exact basis to match the paper"
- say: "D0 of H2 in ev"
  study: ['report(atomization_enthalpy(molecule("H2"), temperature=0), unit="eV")', 'report(bond_dissociation_enthalpy(molecule("H2"), temperature=0), unit="eV")']
- say: ["heat of formation of ethane", "kcal not kJ, my boss is american"]
  before: 'report(formation_enthalpy(molecule("ethane")))'
  study: 'report(formation_enthalpy(molecule("ethane")), unit="kcal/mol")'
- say: "where does the unpaired electron live in NO2? want something I can open in VMD"
  study: 'report(density_cube(molecule("NO2"), spin_density=True))'
- say: "Guys I'm at the conference and the person before me just showed basically my slide 😩 need a new one by tomorrow. Lara can you do an energy profile going ethyne, ethylene, ethane with H2 as the reference for the added hydrogens? lifesaver"
  study: 'report(energy_profile(["ethyne","ethylene","ethane"], references=["H2"]))'
- say: "2x2x1 supercell of MgO, energy"
  study: 'report(energy(supercell(crystal("MgO"), (2,2,1))))'
- say: "what's the highest filled level in benzene sitting at"
  study: 'report(homo(molecule("benzene")))'
- say: "Hi Lara. This is Margaret. My grandson has installed the group chat on my telephone. I should be most grateful if you would calculate the harmonic frequencies of sulphur dioxide at the Hartree-Fock level, as I wish to compare with a result of mine from 1984. Kind regards, Margaret"
  study: 'method(functional="HF"); report(frequencies(molecule("SO2")))'
- say: "viscosity of ethanol at 25C anyone? lara?"
- say: ["band gap of diamond", "LDA and PBE side by side pls"]
  before: 'report(band_gap(crystal("diamond")))'
  study: 'method(functional=["LDA","PBE"]); report(band_gap(crystal("diamond")))'
- say: "can you calculate the energy of either fluorine or chlorine I can't remember which one he said"
- say: ["total energy of water.xyz", "tighter grid, 0.3", "and crmult 7"]
  before: 'method(hgrid=0.3); report(energy(structure("water.xyz")))'
  study: 'method(hgrid=0.3, crmult=7); report(energy(structure("water.xyz")))'
- say: "how strong is the hydrogen bond holding two waters together, kJ/mol"
  study: 'report(binding_energy(molecule("water dimer")), unit="kJ/mol")'
- say: "So I told the first years DFT gets the hydrogen atom slightly wrong and they flat out didn't believe me 😂 can you compute the ionisation energy of H and subtract the exact 13.598 eV so I can show them the error after the break"
  study: ['report(ionisation_energy(molecule("H")) - quantity(13.598, "eV"))', 'report(ionisation_energy(molecule("H")) - quantity(13.598, "eV"), unit="eV")']
- say: "sorry it's windy here I hope this comes through, I'm walking the dog and I just realised we never checked k points for the aluminium paper, can you converge the total energy of bulk aluminium over four by four by four, six by six by six, eight by eight by eight and ten by ten by ten to one milli hartree"
  study: 'report(converge(energy(crystal("Al"), kpoints=[(4,4,4),(6,6,6),(8,8,8),(10,10,10)]), tolerance="1 mHa"))'
- say: "dipole c1ccncc1"
  study: 'report(dipole(smiles("c1ccncc1")))'
- say: ["proton affinity of water", "is ammonia higher? do both"]
  before: 'report(proton_affinity(molecule("water")))'
  study: ['report(proton_affinity(molecule(["water","ammonia"])))', 'report(proton_affinity(molecule("water"))); report(proton_affinity(molecule("ammonia")))']
- say: "spin orbit splitting at the top of the valence band in GaAs"
- say: "at 1000 K does methane plus steam go to CO and hydrogen on its own, thermodynamically speaking"
  study: 'report(reaction_gibbs_energy(["methane","water"], ["CO","H2"], temperature=1000))'
- say: ["relax the cell for silicon", "now under 5 gigapascals"]
  before: 'report(relax_cell(crystal("Si")))'
  study: ['report(relax_cell(crystal("Si"), external_pressure=5))', 'report(relax_cell(crystal("Si"), external_pressure="5 GPa"))']
- say: "how far apart do the two atoms in CO end up if you let them go"
  study: ['report(relax(molecule("CO")))', 'report(geometry(relax(molecule("CO"))))']
- say: "methane to ammonia reaction energy, nothing else on either side"
- say: "md ethanol 400k 0.5fs 300 steps"
  study: 'report(molecular_dynamics(molecule("ethanol"), temperature=400, timestep=0.5, steps=300))'
- say: "Ok the positron lifetime data came in and it looks like our MgO is full of holes, which honestly explains a lot. Could you get the formation energy of an oxygen vacancy in a 2x2x2 MgO supercell? Kenji wants it for Wednesday's call"
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2,2,2)), element="O"))'
- say: "👆 this but bigger"
- say: "Doing the force field for the new project and the literature charges for imidazole are all over the place, three papers three answers. Would you mind running Mulliken charges on it in implicit water? I know, I know, Mulliken. It's only a sanity check"
  study: 'method(solvent="water"); report(atomic_charges(molecule("imidazole")))'
- say: "dH rxn H2 + Cl2 -> 2HCl"
  study: 'report(reaction_enthalpy(["H2","Cl2"], ["HCl"]))'
- say: ["surface energy of copper 111", "add 100 and 110", "sort them lowest first"]
  before: 'report(surface_energy(crystal("Cu"), miller=[(1,1,1),(1,0,0),(1,1,0)]))'
  study: 'report(ranked(surface_energy(crystal("Cu"), miller=[(1,1,1),(1,0,0),(1,1,0)])))'
- say: "how deep is the well for snapping ethane into two methyls, no zero point"
  study: 'report(bond_dissociation_energy(molecule("ethane"), elements="C-C"))'
- say: "is the C-N link in formamide more like a single or a double bond? put a number on each pair of atoms"
  study: 'report(bond_orders(molecule("formamide"), by="atom"))'
- say: ["zero point energy of methane", "fully deuterated version now"]
  before: 'report(zero_point_energy(molecule("methane")))'
  study: 'report(zero_point_energy(set_isotope(molecule("methane"), "D", every=True)))'
- say: "Laptop's in for repair so I'm typing coordinates with my thumbs, pray for me. It's lithium hydride, Li 0 0 0 and H 0 0 1.60, angstrom. All I need is the dipole at exactly that geometry, to check against my own little code"
  study: 'report(dipole(coordinates("Li 0 0 0\nH 0 0 1.60")))'
- say: "r2SCAN lattice constant for Pd"
- say: "bcc Na bands"
  study: ['report(band_structure(crystal("Na")))', 'report(band_structure(crystal("Na", lattice="bcc")))']
- say: ["orbital energies of CO", "too many numbers for my phone lol, only the homo"]
  before: 'report(orbital_energies(molecule("CO")))'
  study: 'report(homo(molecule("CO")))'
- say: "dope silicon and tell me the energy cost"
- say: "ir intensites HCN"
  study: 'report(ir_intensities(molecule("HCN")))'
- say: "The alloy people from the second floor cornered me at the coffee machine again. They want to know the substitution energy for one Cu atom in aluminium, a 2x2x2 supercell is plenty, in eV. If we give them this maybe they'll return our torque wrench"
  study: 'report(substitution_energy(supercell(crystal("Al"), (2,2,2)), "Cu"), unit="eV")'
- say: "starting from graphite and hydrogen gas, how much heat is taken in to make a mole of acetylene"
  study: 'report(formation_enthalpy(molecule("acetylene")))'
- say: "Hiya, working from my parents' place this week and the wifi is tragic so I can't ssh in. Could you optimise the water cation for me, so charge +1? I want to see how much the angle opens up for the radiolysis chapter. ty!!"
  study: ['report(relax(molecule("water", charge=1)))', 'report(relax(set_state(molecule("water"), charge=1)))']
- say: "I want to see the shape of the orbital an incoming electron would land in on formaldehyde"
  study: 'report(orbital_cube(molecule("formaldehyde"), orbital="LUMO"))'
- say: "benzene solv E mesitylene"
  study: 'report(solvation_energy(molecule("benzene"), solvent="mesitylene"))'
- say: ["two ethylenes stacked 3.8 A apart, binding energy", "hm no dispersion in that right? turn it on"]
  before: 'report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer(molecule("ethylene"), distance=3.8)))'
- say: "what does it take to twist one end of hydrogen peroxide all the way round against the other"
  study: 'report(rotation_barrier(molecule("hydrogen peroxide")))'
- say: "XPS C1s binding energies for acetic acid pls"
- say: ["DOS of benzene", "smear it by 0.3 eV"]
  before: 'report(density_of_states(molecule("benzene")))'
  study: 'report(density_of_states(molecule("benzene"), broadening=0.3))'
- say: "Cp propane 300 400 500K"
  study: 'report(heat_capacity(molecule("propane"), temperature=[300,400,500]))'
- say: "Our Kelvin probe has been giving nonsense since the move and the engineer can't come till the 14th. Meanwhile could you calculate the work function of Au(111), 6 layer slab, so we at least know what ballpark to expect? Much appreciated"
  study: 'report(work_function(surface(crystal("Au"), (1,1,1), layers=6)))'
- say: "energy of fcc Al at a = 4.05"
  study: ['report(energy(crystal("Al", a=4.05)))', 'report(energy(crystal("Al", lattice="fcc", a=4.05)))', 'report(energy(set_lattice_constant(crystal("Al"), 4.05)))']
- say: ["ionisation energies of benzene toluene and phenol", "just tell me the lowest one"]
  before: 'report(ionisation_energy(molecule(["benzene","toluene","phenol"])))'
  study: 'report(lowest(ionisation_energy(molecule(["benzene","toluene","phenol"]))))'
- say: "hey so I'm cooking and I just had a thought, what if the dipole we've been quoting for propanol is for the wrong shape, could you find the conformers of one propanol, relax them, take the lowest one and give me its dipole, okay the onions are burning bye"
  study: 'report(dipole(lowest(energy(relax(conformers(molecule("1-propanol")))))))'
- say: "how tightly does trimethylamine grab an H+ in the gas phase"
  study: 'report(proton_affinity(molecule("trimethylamine")))'
- say: "frequencies at 500 K please"
- say: "Sorry for the 2am message, mute me. Can't sleep because of table 3. I think the atomization enthalpy of ethanol we have in there at 298 K is actually the electronic number. Can you recompute the enthalpy properly, kJ/mol"
  study: ['report(atomization_enthalpy(molecule("ethanol"), temperature=298), unit="kJ/mol")', 'report(atomization_enthalpy(molecule("ethanol")), unit="kJ/mol")']
- say: "Na+ cation with charge minus one, energy"
- say: "how much room is there between the last filled and first empty level in butadiene"
  study: 'report(gap(molecule("butadiene")))'
- say: ["gas phase acidity of methanol", "sorry dictation, I said methane thiol"]
  before: 'report(gas_phase_acidity(molecule("methanol")))'
  study: 'report(gas_phase_acidity(molecule("methanethiol")))'
- say: "NF3 inversion barier kcal"
  study: 'report(inversion_barrier(molecule("NF3")), unit="kcal/mol")'
- say: ["neb from HCN to HNC", "other direction pls"]
  before: 'report(neb(molecule("HCN"), molecule("HNC")))'
  study: 'report(neb(molecule("HNC"), molecule("HCN")))'
- say: "relax my dimer.xyz, O atoms fixed"
  study: 'report(relax(fix_atoms(structure("my dimer.xyz"), element="O")))'
- say: "I've been asked to predict the yield of our Suzuki coupling if we go from 60 to 80 degrees and honestly I have no clue, the postdoc who knew has left. Lara can you work it out? Would save me a week at the bench"
- say: "Thanks for yesterday's numbers, they went down really well! Next thing from the atmospheric lot: they want the radical you get when you pull one hydrogen off methane, optimised. Could you build it that way and relax it? They're lovely but they never stop"
  study: ['report(relax(remove_atom(molecule("methane"), element="H")))', 'report(relax(molecule("CH3")))']
- say: "what would I see if I put methanol vapour in the FTIR"
  study: 'report(ir_spectrum(molecule("methanol")))'
- say: "elastic constants C11 C12 C44 for copper"
- say: "how much does it cost to pull one atom out of bulk nickel and leave the hole, use a 2 by 2 by 2 cell"
  study: 'report(vacancy_energy(supercell(crystal("Ni"), (2,2,2))))'
- say: "S(gas) argon 298.15"
  study: ['report(entropy(molecule("Ar"), temperature=298.15))', 'report(entropy(molecule("Ar")))']
- say: "I'm sat in the back of faculty meeting pretending to take notes. Might as well be useful: for the screening paper can you get the HOMO-LUMO gaps of furan, thiophene, pyrrole and benzene and keep just the two smallest. This is going to go on another hour at least"
  study: 'report(best(gap(molecule(["furan","thiophene","pyrrole","benzene"])), count=2))'
- say: ["water on MgO 100, adsorption energy", "w/ D3", "kJ/mol"]
  before: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("MgO"), (1,0,0)), "water"))'
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("MgO"), (1,0,0)), "water"), unit="kJ/mol")'
- say: "Ahmed's defence is on Thursday (everyone come, there's food) and one examiner always asks about fragment quality. So he's got a backup slide, can you run the full fragment analysis on the water dimer, purities and charges both?"
  study: 'report(fragment_analysis(molecule("water dimer")))'
- say: ["atomization energy of CO2", "try revPBE", "nah go back to the default functional"]
  before: 'method(functional="revPBE"); report(atomization_energy(molecule("CO2")))'
  study: ['report(atomization_energy(molecule("CO2")))', 'method(functional="PBE"); report(atomization_energy(molecule("CO2")))']
- say: "KS levels H2O hartree"
  study: 'report(orbital_energies(molecule("H2O")), unit="Ha")'
- say: "does the NH radical prefer its two spins lined up or paired, and by how much"
  study: ['report(spin_gap(molecule("NH")))', 'report(spin_gap(molecule("NH"), multiplicities=(3,1)))']
- say: "is it stable?"
- say: "show me how the electron energies in AlAs vary with k along the high symmetry lines"
  study: 'report(band_structure(crystal("AlAs")))'
- say: "EPR g tensor + hyperfine for TEMPO"
- say: ["free energy of formation of NO", "what about at 2000 K, like in an engine"]
  before: 'report(formation_gibbs_energy(molecule("NO")))'
  study: 'report(formation_gibbs_energy(molecule("NO"), temperature=2000))'
- say: "So funny story, I ordered the wrong isotope and now we own 5 litres of carbon-13 monoxide. May as well use it. What's the vibrational frequency of CO with 13C in it? Don't tell accounts"
  study: 'report(frequencies(set_isotope(molecule("CO"), "13C")))'
- say: "H2 scan .6 .7 .8 .9 1.0 A hartree fock"
  study: 'method(functional="HF"); report(energy(set_distance(molecule("H2"), [0.6,0.7,0.8,0.9,1.0])))'
- say: ["forces on data/slab.xyz", "yikes ok relax it instead"]
  before: 'report(forces(structure("data/slab.xyz")))'
  study: 'report(relax(structure("data/slab.xyz")))'
- say: "rank by polarizability: CH4 SiH4 CF4, biggest 1st"
  study: 'report(ranked(polarizability(molecule(["CH4","SiH4","CF4"])), descending=True))'
- say: "hello Lara it's Dimitri I am on the bicycle so excuse the breathing, for the SiGe manuscript I would like a very simple thing, take the silicon crystal, replace one atom with germanium and give me the band gap of that, that's all, thank you, bye bye"
  study: 'report(band_gap(substitute(crystal("Si"), "Ge")))'
- say: "ethane with the dihedral held at 0 and at the same time 60, one structure, energy pls"
- say: "how much energy comes out when SF6 catches a stray electron"
  study: ['report(electron_affinity(molecule("SF6")))', 'report(electron_affinity(molecule("SF6"), relax=True))']
- say: ["conformers of ethanol, ranked with populations", "at 200 K tho, it's a cold cell"]
  before: 'report(conformer_ranking(molecule("ethanol")))'
  study: 'report(conformer_ranking(molecule("ethanol"), temperature=200))'
- say: "The summer student starts Monday and I want a starting structure ready so she isn't just sat there. Could you put a CO on the bridge site of Cu(100), 2x2 and 3 layers thick, and relax the whole thing? Thanks, off to football practice ⚽"
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1,0,0), (2,2,3)), "CO", site="bridge")))'
- say: "O-H BDE phenol 298K kcal/mol"
  study: ['report(bond_dissociation_enthalpy(molecule("phenol"), elements="O-H", temperature=298), unit="kcal/mol")', 'report(bond_dissociation_enthalpy(molecule("phenol"), elements="O-H"), unit="kcal/mol")']
- say: "give me the energy vs volume curve for tungsten with the usual fit through it"
  study: 'report(equation_of_state(crystal("W")))'
- say: "convert it to the other unit"
- say: "where's the balance point of the atoms in my dimer.xyz, mass weighted"
  study: 'report(measure(structure("my dimer.xyz"), measures="centre_of_mass"))'
- say: ["electron density cube for water", "no wait, the electrostatic potential, not the density"]
  before: 'report(density_cube(molecule("water")))'
  study: 'report(potential_cube(molecule("water")))'
- say: "I'm covering Rosa's polymer lecture tomorrow with zero notice, send help. For the initiation step I'd like a picture of what you get when a hydrogen atom adds to ethylene. Can you add an H to it and optimise the radical?"
  study: 'report(relax(add_atom(molecule("ethylene"), "H")))'
- say: "bandgap LiF k 6 6 6"
  study: 'method(kpoints=(6,6,6)); report(band_gap(crystal("LiF")))'
- say: "adiabatic IE formaldehyde b3lyp"
  study: 'method(functional="B3LYP"); report(ionisation_energy(molecule("formaldehyde"), relax=True))'
- say: ["enthalpy of combustion of methanol, everything gas phase", "and the entropy change for the same reaction"]
  before: 'report(reaction_enthalpy(["methanol","O2"], ["CO2","water"]))'
  study: 'report(reaction_enthalpy(["methanol","O2"], ["CO2","water"])); report(reaction_entropy(["methanol","O2"], ["CO2","water"]))'
- say: "how many states does copper have at each energy around the Fermi level, as a plot"
  study: 'report(density_of_states(crystal("Cu")))'
- say: "Bit of a boring one sorry. I'm debugging my own script for bond energies and need the pieces separately. Can you break the C-Cl bond in chloromethane and give me the energy of each of the two radicals, no relaxing? Then I can see which half I've messed up"
  study: 'report(energy(break_bond(molecule("chloromethane"), elements="C-Cl")))'
- say: "Tc of MgB2?? for a pub quiz but compute it properly"
- say: "hi all, back from leave and slowly digging through 400 unread messages. If I've understood right we still owe the editor the polarizability of benzene with PBE0 on a 0.35 grid. @lara can you do that one, and someone tell me what else I missed"
  study: 'method(functional="PBE0", hgrid=0.35); report(polarizability(molecule("benzene")))'
- say: "dipole of xylene"
- say: "dE 2 O3 -> 3 O2 ev"
  study: 'report(reaction_energy(["O3"], ["O2"]), unit="eV")'
- say: "line up HF, HCl and HBr by how easily they lose a proton in the gas phase, easiest first"
  study: 'report(ranked(gas_phase_acidity(molecule(["HF","HCl","HBr"]))))'
- say: ["run dynamics on the water dimer at 150 kelvin for 100 femtoseconds", "warmer, 250", "and twice as long"]
  before: 'report(molecular_dynamics(molecule("water dimer"), temperature=250, duration=100))'
  study: 'report(molecular_dynamics(molecule("water dimer"), temperature=250, duration=200))'
- say: "does nitrogen gas dissolve the iron or the other way round or whatever he said, just run something"
- say: ["dipole of every frame in water.xyz", "gap too"]
  before: 'report(dipole(structures("water.xyz")))'
  study: ['report(dipole(structures("water.xyz"))); report(gap(structures("water.xyz")))', 'report(single_point(structures("water.xyz"), properties=("dipole","gap")))']
- say: "Found my old notebook!! The run I was on about is study 7f3a9c21 and the geometry in it is called methanol relaxed. Could you take that one and do the frequencies? Saves optimising it all over again, and I'm on 4% battery"
  study: 'report(frequencies(from_study("7f3a9c21", "methanol relaxed")))'
- say: "if I stretch and squash HF through 0.85, 0.89, 0.93, 0.97 and 1.01 Å, where's the bottom of the curve"
  study: 'report(equilibrium_distance(energy(set_distance(molecule("HF"), [0.85,0.89,0.93,0.97,1.01]))))'
- say: "N on Pd111 hcp site Eads"
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1,1,1)), "N", site="hcp"))'
- say: "how much lower in energy is isobutane than n-butane after you optimise both"
  study: ['report(energy(relax(molecule("butane"))) - energy(relax(molecule("isobutane"))))', 'report(energy(relax(molecule("isobutane"))) - energy(relax(molecule("butane"))))', 'report(ranked(energy(relax(molecule(["isobutane","butane"])))))', 'report(reaction_energy(["butane"], ["isobutane"]))']
- say: "charges nitrate anion"
  study: ['report(atomic_charges(molecule("nitrate")))', 'report(atomic_charges(molecule("NO3", charge=-1)))']
- say: "Anharmonic frequencies for water please, VPT2 or similar. The harmonic ones are no use to me, I'm trying to assign overtones and my supervisor wants it by the end of the week"
- say: ["homo of water", "thanks. unrelated: lattice constant of silver, forget the water"]
  before: 'report(homo(molecule("water")))'
  study: 'report(lattice_constant(crystal("Ag")))'
- say: "The XRD on our calcium oxide came back a bit bigger than the database value and now everybody has a theory. Before this chat melts down, Lara could you get the lattice parameter of CaO with PBE and with PBEsol so we have both?"
  study: 'method(functional=["PBE","PBEsol"]); report(lattice_constant(crystal("CaO")))'
- say: ["gibbs energy of ammonia at 400 K", "at 10 atm"]
  before: 'report(gibbs_energy(molecule("ammonia"), temperature=400))'
  study: 'report(gibbs_energy(molecule("ammonia"), temperature=400, pressure="10 atm"))'
- say: "homo-1 cube N2"
  study: 'report(orbital_cube(molecule("N2"), orbital="HOMO-1"))'
- say: "okay new message to the group, Lara, I promised the kinetics people a zero point energy for ethanol like two weeks ago and they've just sent a very polite reminder which is the worst kind so can you do that in kilocalories per mole, send"
  study: 'report(zero_point_energy(molecule("ethanol")), unit="kcal/mol")'
- say: "wB97X-D opt of the benzene dimer"
- say: "what are a and c for zinc once the box is allowed to find its own size"
  study: 'report(relax_cell(crystal("Zn")))'
- say: "hey lara, need some numbers for titanium by tonight, you know the ones"
- say: "Si bulk mod lda GPa"
  study: 'method(functional="LDA"); report(pick(equation_of_state(crystal("Si")), "bulk modulus"), unit="GPa")'
- say: "My chemistry teacher friend asked me why ammonia is so soluble and I gave a very confident answer that I'd now like to check 😬 Can you do the solvation energy of ammonia in water, in kJ/mol? Seeing her Saturday"
  study: 'report(solvation_energy(molecule("ammonia"), solvent="water"), unit="kJ/mol")'
- say: ["energy of H2S with the angle at 85, 92 and 100", "put 110 in as well"]
  before: 'report(energy(set_angle(molecule("H2S"), [85,92,100])))'
  study: 'report(energy(set_angle(molecule("H2S"), [85,92,100,110])))'
- say: "butane CCCC dihedral 60 vs 180, E"
  study: ['report(energy(set_dihedral(molecule("butane"), [60,180], elements="C-C-C-C")))', 'report(energy(set_dihedral(molecule("butane"), [60,180])))']
- say: "STM image of graphene at 0.5 V bias"
- say: "is the way we've split my dimer.xyz into two waters a clean cut, or are they sharing a lot of electrons"
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: ["optimise acetic acid in water", "do frequencies on that too"]
  before: 'method(solvent="water"); report(relax(molecule("acetic acid")))'
  study: ['method(solvent="water"); report(relax(molecule("acetic acid"))); report(frequencies(relax(molecule("acetic acid"))))', 'method(solvent="water"); report(relax(molecule("acetic acid"))); report(frequencies(molecule("acetic acid")))']
- say: "Heat exchanger design is due to the client on the 3rd and the handbook table stops right before the temperature I need, classic. Could you get the heat capacity of ammonia gas at 850 K? Ideal gas is fine for us"
  study: 'report(heat_capacity(molecule("ammonia"), temperature=850))'
- say: "We've got a visitor from the photodetachment group in the lab till 4 and she's asking what DFT gives for the electron affinity of the OH radical. Would be nice to look competent for once. BLYP please, in eV"
  study: 'method(functional="BLYP"); report(electron_affinity(molecule("OH")), unit="eV")'
- say: ["dipole of ozone with pbe0", "same thing on the optimised structure"]
  before: 'method(functional="PBE0"); report(dipole(molecule("ozone")))'
  study: 'method(functional="PBE0"); report(dipole(relax(molecule("ozone"))))'
- say: "CO2 linear -> bend to 170 160 150, lumo"
  study: 'report(lumo(set_angle(molecule("CO2"), [170,160,150])))'
- say: "is benzene gas uphill or downhill from its elements in free energy, by how much"
  study: 'report(formation_gibbs_energy(molecule("benzene")))'
- say: "which of N2, CO and NO hangs on to its electrons hardest, going by the cost of removing one"
  study: ['report(highest(ionisation_energy(molecule(["N2","CO","NO"]))))', 'report(ranked(ionisation_energy(molecule(["N2","CO","NO"])), descending=True))']
- say: "Si 2x1x1 minus one atom, relax"
  study: 'report(relax(vacancy(supercell(crystal("Si"), (2,1,1)))))'
- say: "diffusion coefficient of Li in LiCoO2 at room temp"
- say: "Train's cancelled so I have an unexpected hour on a cold platform. Let's finally do the thing for the cracking lecture: reaction entropy for ethane going to ethylene plus hydrogen at 1100 K. At least the thought of 1100 K is warming"
  study: 'report(reaction_entropy(["ethane"], ["ethylene","H2"], temperature=1100))'
- say: ["energy to put a boron in place of a carbon in diamond, 2x2x2", "nitrogen instead of boron"]
  before: 'report(substitution_energy(supercell(crystal("diamond"), (2,2,2)), "B"))'
  study: 'report(substitution_energy(supercell(crystal("diamond"), (2,2,2)), "N"))'
- say: "lol ok I lost the bet, apparently it's not 120 degrees. For my own education, and so I can lose with dignity, can you optimise NO2 with B3LYP and show me the bond lengths and angle? Yuki stop laughing"
  study: ['method(functional="B3LYP"); report(relax(molecule("NO2")))', 'method(functional="B3LYP"); report(geometry(relax(molecule("NO2"))))']
- say: ["singlet triplet gap of SiH2", "relax each state separately"]
  before: 'report(spin_gap(molecule("SiH2")))'
  study: 'report(spin_gap(molecule("SiH2"), relax=True))'
- say: "how firmly are the two molecules in my dimer.xyz stuck together according to plain LDA"
  study: 'method(functional="LDA"); report(binding_energy(structure("my dimer.xyz")))'
- say: "use PBE0 but no exact exchange or hybrids, gap of ethylene"
- say: "wf Pt(111) 5 layers"
  study: 'report(work_function(surface(crystal("Pt"), (1,1,1), layers=5)))'
