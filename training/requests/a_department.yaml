# Model-written and model-labelled. A request with no study should be asked about.
- say: "Morning! I'm putting together a problem set for my second-years and the old answer key has a number for formaldehyde that I just don't believe. Could you optimise the molecule and then tell me its dipole moment? B3LYP please, since that's what the textbook used. Thanks a lot."
  study: 'method(functional="B3LYP"); report(dipole(relax(molecule("formaldehyde"))))'
- say: "How much energy does it take to knock an electron out of hydrogen sulfide, if the nuclei have no time to respond?"
  study: 'report(ionisation_energy(molecule("H2S")))'
- say: "furan homo lumo gap pbe0, eV"
  study: 'method(functional="PBE0"); report(gap(molecule("furan")), unit="eV")'
- say: ["Can I get the vibrational frequencies of ammonia?", "Now swap all the hydrogens for deuterium."]
  before: 'report(frequencies(molecule("ammonia")))'
  study: 'report(frequencies(set_isotope(molecule("ammonia"), "D", every=True)))'
- say: "I need the 13C chemical shifts of toluene relative to TMS."
- say: "GaAs bands"
  study: 'report(band_structure(crystal("GaAs")))'
- say: "Our high-pressure people have a diamond anvil run booked for Thursday and asked me for a theory number to put next to their data. I haven't touched a solid since my PhD, so bear with me. What they want is the bulk modulus of MgO. PBEsol and a 4x4x4 k-mesh should be enough for their purposes."
  study: 'method(functional="PBEsol", kpoints=(4,4,4)); report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))'
- say: "Could you run the usual on benzene?"
- say: ["What's the atomization energy of acetylene?", "kcal/mol please, I can't think in those units"]
  before: 'report(atomization_energy(molecule("acetylene")))'
  study: 'report(atomization_energy(molecule("acetylene")), unit="kcal/mol")'
- say: "If I burn methanol vapour completely to CO2 and steam at constant pressure, how much heat comes out? In kJ/mol."
  study: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: "Get me the CCSD(T) interaction energy of the methane dimer at the basis set limit."
- say: ["Lattice constant of copper, please.", "Redo it with LDA.", "And use 8x8x8 k-points."]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("Cu")))'
  study: 'method(functional="LDA", kpoints=(8,8,8)); report(lattice_constant(crystal("Cu")))'
- say: "Sorry to bother you again. Referee 2 has come back saying we can't claim that the proton sits on the base without giving a number, and the revision is due Monday. Would you work out the proton affinity of pyridine for me? The rest of the manuscript is in kJ/mol so let's stay with that."
  study: 'report(proton_affinity(molecule("pyridine")), unit="kJ/mol")'
- say: "ZPE ethane kJ/mol"
  study: 'report(zero_point_energy(molecule("ethane")), unit="kJ/mol")'
- say: "A student who left last year gave me a file called water.xyz and swore that it was fully converged. I have my doubts, because nothing else he left behind was. Without moving any of the atoms, could you show me the forces on them? Then I'll know whether to trust it."
  study: 'report(forces(structure("water.xyz")))'
- say: "singlet O2 with multiplicity 3, total energy"
- say: "What's the least energy a photon needs to kick an electron out of the (111) face of silver?"
  study: 'report(work_function(surface(crystal("Ag"), (1, 1, 1))))'
- say: ["Give me the dipole moment of acetonitrile.", "Its polarizability too, while you're at it."]
  before: 'report(dipole(molecule("acetonitrile")))'
  study: 'report(dipole(molecule("acetonitrile"))); report(polarizability(molecule("acetonitrile")))'
- say: "CH2 S-T splitting"
  study: 'report(spin_gap(molecule("CH2")))'
- say: "What would it cost to take one atom out of bulk aluminium and leave the site empty? Use a 2x2x2 supercell."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: "We've been seeing a strange band in the gas cell and my supervisor thinks it's formic acid left over from the previous user. Before I take the whole line apart I'd like something to overlay on the measurement. Can you simulate the infrared spectrum of formic acid, with lines about 15 cm-1 wide? You'd be saving my weekend."
  study: 'report(ir_spectrum(molecule("formic acid"), line_width=15))'
- say: ["Scan the F2 bond at 1.3, 1.35, 1.4, 1.45 and 1.5 Å and give me the energies.", "Actually I only want to know where the minimum of that curve is."]
  before: 'report(energy(set_distance(molecule("F2"), [1.3, 1.35, 1.4, 1.45, 1.5])))'
  study: 'report(equilibrium_distance(energy(set_distance(molecule("F2"), [1.3, 1.35, 1.4, 1.45, 1.5]))))'
- say: "Calculate the band gap with PBE0 and a fine grid, please."
- say: "mulliken chrages urea"
  study: 'report(atomic_charges(molecule("urea")))'
- say: "Where does azobenzene absorb in the UV-vis? I'd like the first five excited states with oscillator strengths."
- say: "I'm fitting torsion parameters for a little in-house force field, and the methyl groups are spinning far too freely in the test runs, which makes me suspect a typo somewhere in the literature set. As a sanity check, what barrier do you get for rotation about the C-O bond in methanol? kcal/mol if you don't mind."
  study: 'report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="kcal/mol")'
- say: "How easily does a static electric field distort the electron cloud of CS2?"
  study: 'report(polarizability(molecule("CS2")))'
- say: ["How strongly are the two molecules in \"my dimer.xyz\" bound?", "Turn on D3 and try again."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
- say: "CO on Pt(111), top vs bridge, Eads"
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site=["top", "bridge"]))'
- say: "Does a chlorine atom want an extra electron, and by how many eV?"
  study: 'report(electron_affinity(molecule("Cl")), unit="eV")'
- say: "Solvation energy of acetamide in DMSO, please."
- say: "Hi, I'm from the process engineering group down the corridor and was told that you're the one to ask. We're modelling a shift reactor, CO plus steam going to CO2 and hydrogen, and I'd like an independent check on our database. What is the Gibbs energy of that reaction at 650 K? No rush, any time today is fine."
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=650))'
- say: ["Plot the density of states of silicon.", "Same thing for germanium instead."]
  before: 'report(density_of_states(crystal("Si")))'
  study: 'report(density_of_states(crystal("Ge")))'
- say: "opt SO2"
  study: 'report(relax(molecule("SO2")))'
- say: "I'm giving a departmental talk tomorrow and the slide on Diels-Alder reactivity is nothing but text at the moment. It would look so much better with real pictures. Could you write out cube files for the HOMO and the LUMO of butadiene? I'll do the rendering in VMD myself."
  study: 'report(orbital_cube(molecule("butadiene"), orbital=["HOMO", "LUMO"]))'
- say: "Out of CH3F, CH3Cl and CH3Br, which one is the most polar?"
  study: ['report(highest(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"]))))', 'report(ranked(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])), descending=True))', 'report(dipole(molecule(["CH3F", "CH3Cl", "CH3Br"])))']
- say: "What's the dipole moment of C3H6O?"
- say: ["Entropy of N2O at 400 K.", "Make that 600 K, and 5 atm."]
  before: 'report(entropy(molecule("N2O"), temperature=400))'
  study: 'report(entropy(molecule("N2O"), temperature=600, pressure="5 atm"))'
- say: "Si phonon dispersion along Gamma-X-L"
- say: "HCN -> HNC neb, 7 images"
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=7))'
- say: "We had a long argument over lunch about why peroxides make such good initiators, and I ended up betting a coffee on the bond being under 60 kcal/mol. Help me settle it: what's the bond dissociation enthalpy of the O-O bond in hydrogen peroxide, in kcal/mol? I promise to report the result honestly either way."
  study: 'report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")'
- say: "What's the melting point of aluminium according to PBE?"
- say: "How much does acetone gain by going from vacuum into water, treating the water as a continuum?"
  study: ['report(solvation_energy(molecule("acetone"), solvent="water"))', 'method(solvent="water"); report(solvation_energy(molecule("acetone")))']
- say: ["Vertical ionization energy of ethylene?", "Let the cation relax, I need the adiabatic one."]
  before: 'report(ionisation_energy(molecule("ethylene")))'
  study: 'report(ionisation_energy(molecule("ethylene"), relax=True))'
- say: "How much heat does it take to warm a mole of propane gas by one degree at constant pressure, around 450 K?"
  study: 'report(heat_capacity(molecule("propane"), temperature=450))'
- say: ["Surface energy of Cu(100), please.", "Add the (110) and (111) faces."]
  before: 'report(surface_energy(crystal("Cu"), miller=(1, 0, 0)))'
  study: 'report(surface_energy(crystal("Cu"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
- say: "dHf ketene"
  study: 'report(formation_enthalpy(molecule("ketene")))'
- say: "Optimise the geometry of ethanol, but none of the atoms are allowed to move."
- say: "I come from the plane-wave world and this is my first week with wavelets, so I have no feel yet for how fine the grid needs to be. Could you take the total energy of CO through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 and stop once it's converged to 1 mHa? I'd rather find out now than after a month of production runs."
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "Tell me about titanium dioxide."
- say: "md methanol 350K 200 steps"
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=350, steps=200))'
- say: "Our microwave spectroscopist has found at least three sets of lines in her 1-propanol sample and can't decide which belongs to what. She's lovely but she asks me about it every single day. Could you rank the conformers of 1-propanol and give their Boltzmann populations at 200 K?"
  study: 'report(conformer_ranking(molecule("1-propanol"), temperature=200))'
- say: ["Total energy of the molecule in water.xyz.", "Relax it first.", "Now with BLYP."]
  before: 'report(energy(relax(structure("water.xyz"))))'
  study: 'method(functional="BLYP"); report(energy(relax(structure("water.xyz"))))'
- say: "I'd like a file I can open in VESTA that shows where the unpaired electron lives in the allyl radical."
  study: 'report(density_cube(molecule("allyl radical"), spin_density=True))'
- say: ["What's the band gap of diamond?", "What happens to it if the lattice is squeezed by 2%?"]
  before: 'report(band_gap(crystal("diamond")))'
  study: ['report(band_gap(strained(crystal("diamond"), strain=-2)))', 'report(band_gap(strained(crystal("diamond"), strain=[0, -2])))']
- say: "How far apart do the two atoms in lithium hydride gas sit when the molecule is at its minimum?"
  study: ['report(geometry(relax(molecule("LiH"))))', 'report(relax(molecule("LiH")))']
- say: "ZnO gap w/ HSE06"
- say: "Hope the cluster is behaving today. I'm writing the section of my thesis on light alloys and realised that I quote a number for silicon dissolving in aluminium that I never actually calculated. Embarrassing. Please get the energy of substituting one Si for an Al in a 2x2x2 aluminium supercell, in eV."
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Si"), unit="eV")'
- say: "CC(=O)OC dipole"
  study: 'report(dipole(smiles("CC(=O)OC")))'
- say: "A collaborator in Lyon has just sent me a structure of water sitting on magnesium oxide; it's in data/slab.xyz. She says that she only placed the molecule by eye, so it's bound to be a bit off. Would you freeze the bottom layer and optimise everything else? I'd like to send it back to her this evening."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), layers=1)))'
- say: ["Gas-phase acidity of acetic acid.", "Put trifluoroacetic acid next to it for comparison."]
  before: 'report(gas_phase_acidity(molecule("acetic acid")))'
  study: 'report(gas_phase_acidity(molecule(["acetic acid", "trifluoroacetic acid"])))'
- say: "Compare those two and tell me which one is more stable."
- say: "relax cell hcp Zn, k 8 8 6"
  study: ['method(kpoints=(8,8,6)); report(relax_cell(crystal("Zn")))', 'method(kpoints=(8,8,6)); report(relax_cell(crystal("Zn", lattice="hcp")))']
- say: "Is silicon carbide a direct or an indirect semiconductor, and how wide is the forbidden region?"
  study: 'report(band_gap(crystal("SiC")))'
- say: "thiophene KS eigenvalues"
  study: 'report(orbital_energies(molecule("thiophene")))'
- say: "Even at absolute zero methane keeps vibrating. How much energy is tied up in that?"
  study: 'report(zero_point_energy(molecule("methane")))'
- say: "I've been reading about pi stacking all week for journal club and I'd like to show one curve of my own rather than only other people's. Take two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 Å and give me the binding energy at each separation. Do include D3, otherwise I know someone in the back row will ask."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])))'
- say: "Could you simulate the Raman spectrum of carbon tetrachloride, with intensities? We have a 532 nm laser."
- say: ["HOMO of pyrrole in eV", "sorry, I meant the LUMO"]
  before: 'report(homo(molecule("pyrrole")), unit="eV")'
  study: 'report(lumo(molecule("pyrrole")), unit="eV")'
- say: "Neutral ammonia with a charge of +1, what's its dipole?"
- say: "Which vibrations of CO2 actually absorb infrared light, and how strongly does each one?"
  study: 'report(ir_intensities(molecule("CO2")))'
- say: ["Reaction energy for ethylene + H2 -> ethane.", "I'd like the enthalpy instead, at 500 K."]
  before: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"], temperature=500))'
- say: "The medicinal chemists keep asking me to 'show them the sigma hole', as if I kept it in a drawer. I think a coloured surface will finally make them happy. Can you produce a cube of the electrostatic potential for bromobenzene? Default settings are fine, it's only for a picture."
  study: 'report(potential_cube(molecule("bromobenzene")))'
- say: "NaCl EOS, lda"
  study: 'method(functional="LDA"); report(equation_of_state(crystal("NaCl")))'
- say: "Is the link between carbon and nitrogen in formamide more like a single or a double bond? Give me Mayer's numbers atom by atom."
  study: 'report(bond_orders(molecule("formamide"), by="atom"))'
- say: "H2S E vs angle 85 90 95 100"
  study: 'report(energy(set_angle(molecule("H2S"), [85, 90, 95, 100])))'
- say: ["Polarizability of argon.", "Can you do that with LDA, PBE and PBE0 so that I can compare?"]
  before: 'report(polarizability(molecule("Ar")))'
  study: 'method(functional=["LDA", "PBE", "PBE0"]); report(polarizability(molecule("Ar")))'
- say: "I'm on a proposal deadline and the panel loves preliminary data, so anything you can get me by tonight would be wonderful. We want to dock imatinib into the ABL kinase pocket and get the best five poses with their scores. Can you set that up?"
- say: "Quick favour before I leave for the conference. I've built a small machine-learning model for thermochemistry and silane is its worst outlier, so I want to see whether the fault is in the model or in the training label. What do you get for the atomization energy of SiH4 with PBE0 on a 0.35 grid, in eV?"
  study: 'method(functional="PBE0", hgrid=0.35); report(atomization_energy(molecule("SiH4")), unit="eV")'
- say: ["Adsorption energy of water on top of an Al(111) surface atom.", "Try ammonia in its place."]
  before: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "water", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Al"), (1, 1, 1)), "ammonia", site="top"))'
- say: "How big is the cubic unit cell of lithium fluoride if you let PBEsol decide?"
  study: ['method(functional="PBEsol"); report(lattice_constant(crystal("LiF")))', 'method(functional="PBEsol"); report(relax_cell(crystal("LiF")))']
- say: "What's the adsorption energy on Pd(111)?"
- say: "I teach the statistical thermodynamics course this term, and every year the students ask whether the partition function formulas really give the numbers in the back of Atkins. This year I'd like to show them. Could you calculate the standard molar entropy of chlorine gas, Cl2, at 298.15 K? Many thanks in advance."
  study: ['report(entropy(molecule("Cl2"), temperature=298.15))', 'report(entropy(molecule("Cl2")))']
- say: "adiabatic EA NO2"
  study: 'report(electron_affinity(molecule("NO2"), relax=True))'
- say: "So, a bit of background: we're trying to cut a big solvated system into pieces for an embedding scheme, and I want to try the idea on something tiny first. There's a file \"my dimer.xyz\" in the folder. Could you tell me the purity of each of its fragments? If that looks sensible I'll come back with the real thing."
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "freqs ozone blyp"
  study: 'method(functional="BLYP"); report(frequencies(molecule("ozone")))'
- say: "Would N2O4 fall apart into NO2 of its own accord at 350 K? I want the thermodynamic driving force."
  study: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350))'
- say: ["Optimise the geometry of hydrazine.", "Good. Do it in implicit water this time."]
  before: 'report(relax(molecule("hydrazine")))'
  study: 'method(solvent="water"); report(relax(molecule("hydrazine")))'
- say: "Bond dissociation energy of ethanol, please. Just the one bond, you know which."
- say: ["Energy of butane with the C-C-C-C dihedral at 60 and 180 degrees.", "Include 0 and 120 as well."]
  before: 'report(energy(set_dihedral(molecule("butane"), [60, 180], elements="C-C-C-C")))'
  study: ['report(energy(set_dihedral(molecule("butane"), [0, 60, 120, 180], elements="C-C-C-C")))', 'report(energy(set_dihedral(molecule("butane"), [60, 180, 0, 120], elements="C-C-C-C")))']
- say: "In \"my dimer.xyz\", does one water end up giving some of its electrons to the other? I want the net amount on each molecule."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Au(100) workfunction, 6 layers"
  study: ['report(work_function(surface(crystal("Au"), (1, 0, 0), layers=6)))', 'report(work_function(surface(crystal("Au"), (1, 0, 0), (1, 1, 6))))']
- say: "I'm a geophysicist, so apologies if I use the wrong words. We're interested in what periclase looks like some way down in the mantle, and my co-author wants a first-principles point on our figure. Could you relax the cell of MgO under an external pressure of 30 GPa? That's all I need for now."
  study: ['report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))', 'report(relax_cell(crystal("MgO"), external_pressure=30))']
- say: "C-Cl BDE in CH3Cl, electronic only no zpe"
  study: 'report(bond_dissociation_energy(molecule("CH3Cl"), elements="C-Cl"))'
- say: "My photoelectron spectroscopy friend and I disagree on which of three small molecules is the easiest to ionise, and neither of us can be bothered to dig out the tables. They are ammonia, phosphine and arsine. Please compute the ionisation energies and sort them from lowest to highest, in eV. Loser buys dinner."
  study: 'report(ranked(ionisation_energy(molecule(["ammonia", "phosphine", "arsine"]))), unit="eV")'
- say: ["Band structure of aluminium.", "Throw in the DOS as well.", "Use a 10x10x10 mesh for both."]
  before: 'report(band_structure(crystal("Al"))); report(density_of_states(crystal("Al")))'
  study: 'method(kpoints=(10,10,10)); report(band_structure(crystal("Al"))); report(density_of_states(crystal("Al")))'
- say: "If I tore a benzene molecule into twelve separate atoms, what would the bill be in purely electronic energy?"
  study: 'report(atomization_energy(molecule("benzene")))'
- say: "Cp SF6 300 500 800 K"
  study: 'report(heat_capacity(molecule("SF6"), temperature=[300, 500, 800]))'
- say: "Do a gas-phase calculation, no solvent at all, of the dipole of methanol dissolved in water."
- say: "How much does it cost per unit area to create a fresh (100) face of rock salt?"
  study: 'report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)))'
- say: ["What's the formation enthalpy of nitric oxide?", "And its Gibbs energy of formation too, that one at 2000 K."]
  before: 'report(formation_enthalpy(molecule("NO")))'
  study: 'report(formation_enthalpy(molecule("NO"))); report(formation_gibbs_energy(molecule("NO"), temperature=2000))'
- say: "We're planning a kinetic isotope experiment, and the deuterated material is so expensive that I'd like to know what to look for before we order any. Could you give me the harmonic frequencies of chloroform with its hydrogen replaced by deuterium? The order has to go in by Friday, so sooner is better."
  study: ['report(frequencies(set_isotope(molecule("chloroform"), "D")))', 'report(frequencies(set_isotope(molecule("chloroform"), "D", every=True)))']
- say: "Which of acetaldehyde and vinyl alcohol lies lower once both have settled into their best geometry?"
  study: ['report(lowest(energy(relax(molecule(["acetaldehyde", "vinyl alcohol"])))))', 'report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol"])))))']
- say: "Thanks for yesterday's numbers, they went straight into the group report. Today's question comes from our plasma people, who run a torch hot enough that the nitrogen starts coming apart. They'd like the Gibbs free energy of atomization of N2 at 6000 K. I told them it'd be no trouble, so I hope that's true."
  study: 'report(atomization_gibbs_energy(molecule("N2"), temperature=6000))'
- say: ["LUMO energy of tetracyanoethylene.", "Finer grid please, 0.3, and push crmult to 7."]
  before: 'report(lumo(molecule("tetracyanoethylene")))'
  study: 'method(hgrid=0.3, crmult=7); report(lumo(molecule("tetracyanoethylene")))'
- say: "run it at 500 K"
- say: "phenol, deprotonate, then homo"
  study: 'report(homo(deprotonate(molecule("phenol"))))'
- say: "I want to watch a formaldehyde molecule jiggle about at 600 K for 150 femtoseconds."
  study: 'report(molecular_dynamics(molecule("formaldehyde"), temperature=600, duration=150))'
- say: "water.xyz bond lengths + angles, no calc"
  study: ['report(measure(structure("water.xyz"), measures=("distances", "angles")))', 'report(geometry(structure("water.xyz")))']
- say: "Please redo the caffeine optimisation the way our organic colleagues do it, M06-2X with def2-TZVP."
- say: "I'm revising a review on semiconductors under strain and the figure that I wanted to reuse turns out to be behind a ridiculous permissions fee. Easier to make my own. Could you compute the band gap of AlAs with the lattice strained by -2, -1, 0, 1 and 2 percent? I'll plot it myself."
  study: 'report(band_gap(strained(crystal("AlAs"), strain=[-2, -1, 0, 1, 2])))'
- say: ["Proton affinity of methylamine in kcal/mol.", "Same for dimethylamine and trimethylamine, all three in one table."]
  before: 'report(proton_affinity(molecule("methylamine")), unit="kcal/mol")'
  study: 'report(proton_affinity(molecule(["methylamine", "dimethylamine", "trimethylamine"])), unit="kcal/mol")'
- say: "How much disorder is lost when three acetylenes come together to make one benzene in the gas phase?"
  study: 'report(reaction_entropy(["acetylene"], ["benzene"]))'
- say: ["Mulliken charges for imidazole.", "What do they look like once it's protonated?"]
  before: 'report(atomic_charges(molecule("imidazole")))'
  study: 'report(atomic_charges(protonate(molecule("imidazole"))))'
- say: "Our X-ray charge density colleague would like something theoretical to compare with her multipole refinement, and I rashly volunteered at the last group meeting. The molecule is oxalic acid. Please optimise it and then save the electron density as a cube file. She has her own tools for everything after that."
  study: 'report(density_cube(relax(molecule("oxalic acid"))))'
- say: "What's the electrical conductivity of copper at room temperature?"
- say: "Etot Ne atom, Hartree-Fock"
  study: 'method(functional="HF"); report(energy(molecule("Ne")))'
- say: "How high is the hill that a methyl group in propene has to get over as it spins? kJ/mol."
  study: 'report(rotation_barrier(molecule("propene")), unit="kJ/mol")'
- say: "O vacancy formation E, MgO 2x2x2"
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
- say: ["Inversion barrier of ammonia.", "Do NF3 instead, and in kJ/mol."]
  before: 'report(inversion_barrier(molecule("ammonia")))'
  study: 'report(inversion_barrier(molecule("NF3")), unit="kJ/mol")'
- say: "We're screening additives for a battery electrolyte and my boss only wants to hear about the really polar ones, as he has about four minutes for me on Wednesday. The candidates are ethylene carbonate, dimethyl carbonate, acetonitrile and tetrahydrofuran. Work out the dipole moments and list just those above 3 Debye, would you?"
  study: 'report(within(dipole(molecule(["ethylene carbonate", "dimethyl carbonate", "acetonitrile", "tetrahydrofuran"])), above="3 Debye"))'
- say: ["Run 100 steps of MD on the water dimer at 150 K.", "Hotter, 300 K.", "And make it 400 steps."]
  before: 'report(molecular_dynamics(molecule("water dimer"), temperature=300, steps=100))'
  study: 'report(molecular_dynamics(molecule("water dimer"), temperature=300, steps=400))'
- say: "I always tell my students to check a code on something with a known answer before they trust it, so I suppose I should follow my own advice. The measured first ionisation energy of helium is 24.587 eV. Could you calculate it and subtract that value, so I can see how far off we are?"
  study: ['report(ionisation_energy(molecule("He")) - quantity(24.587, "eV"))', 'report(ionisation_energy(molecule("He")) - quantity(24.587, "eV"), unit="eV")']
- say: "How resistant is diamond to being squeezed equally from all sides?"
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'report(equation_of_state(crystal("diamond")))']
- say: "I'd like the spin-orbit splitting at the top of the valence band in GaAs."
- say: "G of ethanol, 400K 10 atm"
  study: 'report(gibbs_energy(molecule("ethanol"), temperature=400, pressure="10 atm"))'
- say: "For the introduction of a catalysis paper I want a simple staircase diagram of CO being hydrogenated, nothing fancy and no surface yet. The steps are CO, then formaldehyde, then methanol, with H2 supplying the extra hydrogens. Can you give me the energy profile along that sequence in eV? My co-author will make it pretty."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]), unit="eV")'
- say: "nitrobenzene sp: dipole, gap"
  study: ['report(single_point(molecule("nitrobenzene"), properties=("dipole", "gap")))', 'report(dipole(molecule("nitrobenzene"))); report(gap(molecule("nitrobenzene")))']
- say: ["Solvation energy of phenol in water.", "How about in mesitylene?"]
  before: 'report(solvation_energy(molecule("phenol"), solvent="water"))'
  study: ['report(solvation_energy(molecule("phenol"), solvent="mesitylene"))', 'method(solvent="mesitylene"); report(solvation_energy(molecule("phenol")))']
- say: "Band structure of a single isolated methane molecule along Gamma to X, with no periodicity."
- say: "How uphill, in free energy, is it for HBr to let go of its proton with no solvent around?"
  study: 'report(gas_phase_acidity(molecule("HBr")))'
- say: "I've got a molecule from a paper I read last week, some sort of substituted aromatic, I can't remember the name. Could you get its HOMO for me? It's quite urgent."
- say: "Does NH prefer to have its two odd electrons parallel or paired, and by how much?"
  study: 'report(spin_gap(molecule("NH")))'
- say: "Ge a0 pbesol 6x6x6"
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(lattice_constant(crystal("Ge")))'
- say: "This is probably overkill, but I'm debugging my own toy DFT code and I need a reference at exactly my geometry, so please don't optimise anything. It's hydrogen fluoride with H at 0 0 0 and F at 0 0 0.93, in angstrom. What total energy do you get with LDA? I've been staring at a factor of two for three days."
  study: ['method(functional="LDA"); report(energy(coordinates("H 0 0 0\nF 0 0 0.93")))', 'method(functional="LDA"); report(energy(set_distance(molecule("HF"), 0.93)))']
- say: ["IR spectrum of acetone.", "The peaks are too sharp next to my measurement, broaden them to 30 cm-1."]
  before: 'report(ir_spectrum(molecule("acetone")))'
  study: 'report(ir_spectrum(molecule("acetone"), line_width=30))'
- say: ["Gap of naphthalene with B3LYP.", "Never mind B3LYP, go back to plain PBE."]
  before: 'method(functional="B3LYP"); report(gap(molecule("naphthalene")))'
  study: ['method(functional="PBE"); report(gap(molecule("naphthalene")))', 'report(gap(molecule("naphthalene")))']
- say: "Our mass spec facility keeps seeing m/z 33 from methanol and the new technician asked me what that ion really looks like. I drew something on the whiteboard but I'd like to give her proper coordinates. Could you put a proton on methanol and optimise the resulting cation? Cheers."
  study: ['report(relax(protonate(molecule("methanol"))))', 'report(geometry(relax(protonate(molecule("methanol")))))']
- say: "Where does the topmost filled level of aniline sit? I need to line it up with an electrode, so eV."
  study: 'report(homo(molecule("aniline")), unit="eV")'
- say: "NiO with DFT+U, U = 6 eV on the Ni d states, DOS please"
- say: "What shapes does ethylene glycol adopt, and what fraction of the molecules is in each?"
  study: 'report(conformer_ranking(molecule("ethylene glycol")))'
- say: "Heat capacity of nitrogen gas at minus 50 kelvin."
- say: ["Optimise formaldehyde.", "Now its radical cation."]
  before: 'report(relax(molecule("formaldehyde")))'
  study: ['report(relax(molecule("formaldehyde", charge=1)))', 'report(relax(molecule("formaldehyde", charge=1, multiplicity=2)))', 'report(relax(set_state(molecule("formaldehyde"), charge=1)))']
- say: "atomisation enthalpy CF4 kj/mol"
  study: 'report(atomization_enthalpy(molecule("CF4")), unit="kJ/mol")'
- say: "I've inherited a project on hydrogen storage, and the notes say only 'H sticks to Ni, see calc', with no calc to be found anywhere. So I'm starting from scratch. Could you build a 2x2 Ni(100) slab, four layers thick with the bottom two fixed, and get the adsorption energy of an H atom in the hollow site? Much appreciated."
  study: 'report(adsorption_energy(surface(crystal("Ni"), (1, 0, 0), (2, 2, 4), fixed_layers=2), "H", site="hollow"))'
- say: ["Energy of bulk silicon at a = 5.3, 5.4, 5.5 and 5.6 Å.", "Fit those to Birch-Murnaghan."]
  before: 'report(energy(crystal("Si", a=[5.3, 5.4, 5.5, 5.6])))'
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.3, 5.4, 5.5, 5.6]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.3, 5.4, 5.5, 5.6]))']
- say: "What's the barrier?"
- say: "Which atoms in dimethyl sulfoxide are electron-rich and which are electron-poor? A number for each, please."
  study: 'report(atomic_charges(molecule("dimethyl sulfoxide")))'
- say: "ethane minus one H, relax"
  study: ['report(relax(remove_atom(molecule("ethane"), element="H")))', 'report(relax(molecule("ethyl radical")))']
- say: "Hello again. The astrochemistry group wants to know if methyl isocyanide could survive in a warm cloud or if it would just flip over to acetonitrile. I said that it depends on the barrier, and now of course they want the barrier. Can you find the minimum energy path from methyl isocyanide to acetonitrile and give me its height in kJ/mol?"
  study: 'report(neb(molecule("methyl isocyanide"), molecule("acetonitrile")), unit="kJ/mol")'
- say: "dGf H2S 800K"
  study: 'report(formation_gibbs_energy(molecule("H2S"), temperature=800))'
- say: "I'm trying to get a feeling for the fragment tools before using them on our protein, which is far too big to make mistakes on. Let's use the water dimer as a toy. Take the first molecule as the target and show me how it interacts with the other fragment. I know it isn't a true binding energy, I only want to see what the output is like."
  study: 'report(fragment_interactions(molecule("water dimer"), target=1))'
- say: "Can you suggest a three-step synthesis of ibuprofen from cheap starting materials?"
- say: ["Give me the HOMO of benzene as a cube file.", "I also need the total electron density on a grid."]
  before: 'report(orbital_cube(molecule("benzene"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("benzene"), orbital="HOMO")); report(density_cube(molecule("benzene")))'
- say: "I have a guess for the water molecule in water.xyz. How hard is each atom being pushed as it stands, according to PBE0?"
  study: 'method(functional="PBE0"); report(forces(structure("water.xyz")))'
- say: "Glycine is giving me a headache, since every paper seems to start from a different conformer and then they all argue about the dipole. I'd like to do it properly for once. Generate the conformers, optimise each of them, take whichever is lowest in energy and give me the dipole moment of that one. Thank you!"
  study: 'report(dipole(lowest(energy(relax(conformers("glycine"))))))'
- say: ["O-H bond dissociation enthalpy of methanol.", "Now the C-O bond."]
  before: 'report(bond_dissociation_enthalpy(molecule("methanol"), elements="O-H"))'
  study: 'report(bond_dissociation_enthalpy(molecule("methanol"), elements="C-O"))'
- say: "Mg DOS"
  study: 'report(density_of_states(crystal("Mg")))'
- say: "Hyperfine coupling constants and g-tensor for TEMPO, for an EPR fit."
- say: "How tightly does one ammonia molecule hold on to another? The pair is the ammonia dimer, and I think in kcal/mol."
  study: 'report(binding_energy(molecule("ammonia dimer")), unit="kcal/mol")'
- say: "Use LDA only, and make sure that it's a hybrid functional. Gap of pyrazine."
- say: "Starting from graphite, hydrogen gas and oxygen gas, how much heat is released or absorbed in making a mole of dimethyl ether?"
  study: 'report(formation_enthalpy(molecule("dimethyl ether")))'
- say: "A reviewer has complained, fairly I'm afraid, that we never showed our metal calculations were converged in k-points. I need something for the supporting information by the end of the week. Could you tabulate the total energy of bulk sodium on 4x4x4, 6x6x6, 8x8x8 and 10x10x10 meshes? I want all four values."
  study: 'method(kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]); report(energy(crystal("Na")))'
- say: ["Vacancy formation energy in a 2x2x2 copper supercell.", "Try 3x3x3, I'm worried about the size."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (3, 3, 3))))'
- say: "polarisabilty N2 revPBE"
  study: 'method(functional="revPBE"); report(polarizability(molecule("N2")))'
- say: ["Electron affinity of the CN radical.", "Add its ionisation potential.", "Both in eV."]
  before: 'report(electron_affinity(molecule("CN"))); report(ionisation_energy(molecule("CN")))'
  study: 'report(electron_affinity(molecule("CN")), unit="eV"); report(ionisation_energy(molecule("CN")), unit="eV")'
- say: "purity + net charge per fragment, data/slab.xyz"
  study: ['report(fragment_analysis(structure("data/slab.xyz")))', 'report(fragment_purity(structure("data/slab.xyz"))); report(fragment_charges(structure("data/slab.xyz")))']
- say: "I'm helping a friend in organic electronics choose an acceptor, and she can only afford to buy two of them. Her shortlist is benzoquinone, maleic anhydride, nitrobenzene and benzonitrile. Would you calculate the LUMO energies and tell me the two that lie lowest? I know it's crude, but it beats tossing a coin."
  study: 'report(best(lumo(molecule(["benzoquinone", "maleic anhydride", "nitrobenzene", "benzonitrile"])), count=2))'
- say: "Open the xyz file and give me its energy."
- say: "Show me how the electron energies in boron phosphide vary with crystal momentum across the Brillouin zone."
  study: 'report(band_structure(crystal("BP")))'
- say: "H(T) for CO2 at 300, 600, 900 K"
  study: 'report(enthalpy(molecule("CO2"), temperature=[300, 600, 900]))'
- say: "How much heat is given off when a bare H+ latches on to acetone in the gas phase?"
  study: 'report(proton_affinity(molecule("acetone")))'
- say: ["Gibbs energy for N2 + 3 H2 -> 2 NH3 at 700 K.", "That should be at 200 atm, like a real plant."]
  before: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700))'
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure="200 atm"))'
- say: "Reaction energy for methane going to ammonia, with nothing else on either side."
- say: "We work on radical additions in flames and I need a starting structure for tomorrow's meeting with the kinetics people. The species is what you get when a hydrogen atom adds to one of the carbons of acetylene. Could you stick the H on and optimise the result? I only need the geometry for now."
  study: ['report(relax(add_atom(molecule("acetylene"), "H", element="C")))', 'report(relax(add_atom(molecule("acetylene"), "H")))']
- say: "What's the fluorescence lifetime and quantum yield of coumarin?"
- say: "One of our master's students is comparing defect calculations between codes and has got stuck on the very first step, poor thing. He doesn't need a formation energy, only the raw number. Could you take a 2x1x1 supercell of silicon, pull one atom out and give the total energy, without any relaxation?"
  study: 'report(energy(vacancy(supercell(crystal("Si"), (2, 1, 1)))))'
- say: "At what wavenumbers do the normal modes of hydrogen cyanide come?"
  study: 'report(frequencies(molecule("HCN")))'
- say: "2 CO + O2 -> 2 CO2 dE, RPBE, eV"
  study: ['method(functional="RPBE"); report(reaction_energy(["CO", "O2"], ["CO2"]), unit="eV")', 'method(functional="RPBE"); report(reaction_energy(["CO", "O2"], ["CO2"], coefficients=[2, 1, 2]), unit="eV")']
- say: ["Rotation barrier of ethane.", "Do it rigidly, without relaxing at each angle."]
  before: 'report(rotation_barrier(molecule("ethane")))'
  study: 'report(rotation_barrier(molecule("ethane"), relax=False))'
- say: "Does a boron atom mind taking the place of a carbon in diamond? Put a number on it, with a 2x2x2 cell."
  study: 'report(substitution_energy(supercell(crystal("diamond"), (2, 2, 2)), "B"))'
- say: ["Work function of Al(100).", "Switch to the (110) face, with PBEsol."]
  before: 'report(work_function(surface(crystal("Al"), (1, 0, 0))))'
  study: 'method(functional="PBEsol"); report(work_function(surface(crystal("Al"), (1, 1, 0))))'
- say: "split CH3SH at C-S, energies of both radicals"
  study: 'report(energy(break_bond(molecule("CH3SH"), elements="C-S")))'
- say: "Good afternoon. Last week you optimised a water molecule for me, in study 7c41e0b9 under the name \"water relaxed\", and I stupidly forgot to ask for the one thing I needed. There's no sense in repeating the optimisation. Could you pick up that geometry and compute its polarizability?"
  study: 'report(polarizability(from_study("7c41e0b9", "water relaxed")))'
- say: "Something's off with my CO2 numbers. Can you make them better?"
- say: "KCl at a=6.2 A, band gap"
  study: ['report(band_gap(crystal("KCl", a=6.2)))', 'report(band_gap(set_lattice_constant(crystal("KCl"), 6.2)))']
- say: "How far is it from the last filled orbital to the first empty one in anthracene?"
  study: 'report(gap(molecule("anthracene")))'
- say: "I need the affinity of the NH2 radical. Just the one number."
- say: "The STM group upstairs has images of carbon monoxide on copper and would like a model to put beside them in their paper. They aren't after energies, just a believable structure. Could you set CO on a top site of Cu(111), carbon end down, and relax the whole thing? They've promised us an acknowledgement, for what that's worth."
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), (1, 1, 1)), "CO", site="top", down="C")))'
- say: ["Dipole moment and HOMO-LUMO gap of pyridine.", "Drop the gap, and do the dipole in ethanol."]
  before: 'report(dipole(molecule("pyridine"))); report(gap(molecule("pyridine")))'
  study: 'method(solvent="ethanol"); report(dipole(molecule("pyridine")))'
- say: "Could you do a QM/MM run of lysozyme in explicit water for 10 nanoseconds, with AMBER for the protein?"
- say: ["Stack two ethylenes 3.8 Å apart and give me the binding energy.", "Add the dispersion correction.", "Now scan 3.4, 3.8, 4.2 and 4.6."]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("ethylene", distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("ethylene", distance=[3.4, 3.8, 4.2, 4.6])))'
- say: "I'd like a 3D map of where a positive test charge would be drawn to or pushed away from around uracil."
  study: 'report(potential_cube(molecule("uracil")))'
- say: "dipoles, every frame in water.xyz"
  study: 'report(dipole(structures("water.xyz")))'
- say: "Last one from me today, I promise. I'm preparing a lecture on why the ozone layer protects us and I want to say something quantitative about how ozone forms, rather than waving my hands as I usually do. What's the reaction enthalpy for O2 plus an oxygen atom giving ozone at 220 K, which is about right for the stratosphere? kJ/mol would be ideal."
  study: 'report(reaction_enthalpy(["O2", "O"], ["ozone"], temperature=220), unit="kJ/mol")'
- say: "Morning! We had a long argument at group meeting about whether OH takes the aldehydic hydrogen off acetaldehyde simply because that bond is weak. Before I embarrass myself again I'd like a baseline on the simplest case, so could you get me the C-H bond dissociation enthalpy of formaldehyde with B3LYP, in kcal/mol? Thanks a lot."
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy(molecule("formaldehyde"), elements="C-H"), unit="kcal/mol")'
- say: "o3 harm freqs pbe0"
  study: 'method(functional="PBE0"); report(frequencies(molecule("ozone")))'
- say: "What's the least energy a photon needs to knock an electron out of isoprene, if the nuclei have no time to move?"
  study: 'report(ionisation_energy(molecule("isoprene")))'
- say: "I need the UV absorption cross section of HONO from 300 to 400 nm for our photolysis module."
- say: ["What's the dipole moment of acetonitrile?", "Can you redo that with B3LYP?"]
  before: 'report(dipole(molecule("acetonitrile")))'
  study: 'method(functional="B3LYP"); report(dipole(molecule("acetonitrile")))'
- say: "PA dimethylamine kJ/mol"
  study: 'report(proton_affinity(molecule("dimethylamine")), unit="kJ/mol")'
- say: "How much heat comes off when a mole of methanol vapour burns completely in oxygen to CO2 and steam?"
  study: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]))'
- say: ["Gibbs energy change for N2O4 -> 2 NO2 please", "I'm actually interested in the upper troposphere, so make it 220 K"]
  before: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"]))'
  study: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=220))'
- say: "I'm teaching conformational analysis to the second years on Thursday and I'm tired of copying the same figure out of Clayden. Would you rank the conformers of n-butane for me, with their populations at 298 K? It would be nice to tell them the numbers were made in-house."
  study: 'report(conformer_ranking(molecule("butane"), temperature=298))'
- say: "CCSD(T)/aug-cc-pVTZ energy of formaldehyde oxide, please."
- say: "How hard is it to flip phosphine inside out, like an umbrella in the wind?"
  study: 'report(inversion_barrier(molecule("phosphine")))'
- say: "Our FTIR has been away for repair for three weeks and the student who needs it is getting twitchy. So that she knows what to look for when it comes back, could you simulate the infrared spectrum of formic acid? Give the lines a width of 10 cm-1, that's about what we see."
  study: 'report(ir_spectrum(molecule("formic acid"), line_width=10))'
- say: "Could you work out the barrier for me? kcal/mol is fine."
- say: "homo + lumo furan, eV"
  study: ['report(homo(molecule("furan")), unit="eV"); report(lumo(molecule("furan")), unit="eV")', 'report(single_point(molecule("furan"), properties=("homo", "lumo")), unit="eV")']
- say: ["Optimise hydrogen peroxide.", "Now give me its vibrational frequencies as well."]
  before: 'report(relax(molecule("H2O2")))'
  study: ['report(relax(molecule("H2O2"))); report(frequencies(relax(molecule("H2O2"))))', 'report(relax(molecule("H2O2"))); report(frequencies(molecule("H2O2")))']
- say: "How far above ordinary triplet O2 does the singlet sit?"
  study: ['report(spin_gap(molecule("O2"), multiplicities=(3, 1)))', 'report(spin_gap(molecule("O2")))']
- say: "Sorry to bother you on a Friday. Referee 2 wants to know whether the nitrate radical could be grabbing electrons in our ion source, and the reply is due Monday. Could you compute the adiabatic electron affinity of NO3 with PBE0 and give it to me in eV?"
  study: 'method(functional="PBE0"); report(electron_affinity(molecule("NO3"), relax=True), unit="eV")'
- say: "Predict the 13C NMR shifts of ethyl acetate so I can check my assignment."
- say: ["Torsional barrier of methanol about the C-O bond", "in kJ/mol please"]
  before: 'report(rotation_barrier(molecule("methanol"), elements="C-O"))'
  study: 'report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="kJ/mol")'
- say: "zpe CD4"
  study: 'report(zero_point_energy(set_isotope(molecule("methane"), "D", every=True)))'
- say: "Do the neutral methyl radical as a closed-shell singlet and give me its energy."
- say: "How easily is the electron cloud of CS2 pushed around by a static electric field?"
  study: 'report(polarizability(molecule("CS2")))'
- say: "water dimer Ebind, pbe-d3, kcal/mol"
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(molecule("water dimer")), unit="kcal/mol")'
- say: "A bit of background: we're modelling chlorine activation on sea-salt aerosol and I've been asked to do the solid, which is really not my area. As a first sanity check, could you find what lattice constant PBEsol gives for NaCl? Use a 4x4x4 k-mesh, a friend in physics told me that's plenty."
  study: 'method(functional="PBEsol", kpoints=(4,4,4)); report(lattice_constant(crystal("NaCl")))'
- say: ["Solvation energy of acetone in water?", "And what if the solvent is ethanol instead?"]
  before: 'report(solvation_energy(molecule("acetone"), solvent="water"))'
  study: 'report(solvation_energy(molecule("acetone"), solvent="ethanol"))'
- say: "I'm putting together the cover art for my thesis (hand-in is in nine days, don't ask) and I'd love a picture of the frontier orbitals of acrolein, since the whole thing is about Michael additions. Can you write out the HOMO and the LUMO as cube files I can load into VMD?"
  study: 'report(orbital_cube(molecule("acrolein"), orbital=["HOMO", "LUMO"]))'
- say: "Which is the most polar out of chloromethane, dichloromethane and chloroform?"
  study: ['report(highest(dipole(molecule(["chloromethane", "dichloromethane", "chloroform"]))))', 'report(ranked(dipole(molecule(["chloromethane", "dichloromethane", "chloroform"])), descending=True))', 'report(dipole(molecule(["chloromethane", "dichloromethane", "chloroform"])))']
- say: "Solvation energy of benzaldehyde in DMSO, that's what we run the reaction in."
- say: "S(SO2) 250K 0.5 atm"
  study: 'report(entropy(molecule("SO2"), temperature=250, pressure="0.5 atm"))'
- say: ["Vertical ionisation energy of benzene.", "Add toluene and phenol.", "Put them in order, lowest first."]
  before: 'report(ionisation_energy(molecule(["benzene", "toluene", "phenol"])))'
  study: 'report(ranked(ionisation_energy(molecule(["benzene", "toluene", "phenol"]))))'
- say: "What free energy does it take to strip the proton off nitric acid with no solvent around?"
  study: 'report(gas_phase_acidity(molecule("nitric acid")))'
- say: "Can you have a look at limonene for me?"
- say: "Hello, I work on nitriles in Titan's haze and the HNC/HCN ratio keeps coming out wrong in our model. I suspect the isomerisation barrier that we inherited from a 1990s paper. Could you find the minimum energy path from HCN to HNC with seven images and tell me how high the barrier is, in kJ/mol? Much obliged."
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=7), unit="kJ/mol")'
- say: "mulliken chrages formamide"
  study: 'report(atomic_charges(molecule("formamide")))'
- say: ["Heat capacity of nitrous oxide at 300 K", "I need 200 and 250 K in the table too"]
  before: 'report(heat_capacity(molecule("N2O"), temperature=300))'
  study: ['report(heat_capacity(molecule("N2O"), temperature=[200, 250, 300]))', 'report(heat_capacity(molecule("N2O"), temperature=[300, 200, 250]))']
- say: "I'd like a picture of where the unpaired electron lives in the allyl radical."
  study: 'report(density_cube(molecule("allyl radical"), spin_density=True))'
- say: "What's the rate constant for OH + methane at 272 K, tunnelling included?"
- say: "My rotation student left a file called my dimer.xyz in the folder before going off to a summer school, and I have no idea if she ever optimised it. Please don't move anything, I only want to see the forces on the atoms as they stand so I can judge for myself."
  study: 'report(forces(structure("my dimer.xyz")))'
- say: "dHf ketene b3lyp"
  study: 'method(functional="B3LYP"); report(formation_enthalpy(molecule("ketene")))'
- say: ["Get me the energy of the structure in water.xyz", "Oh, relax it first, that geometry came out of a force field"]
  before: 'report(energy(structure("water.xyz")))'
  study: 'report(energy(relax(structure("water.xyz"))))'
- say: "If I pulled ethane apart into nothing but separate carbon and hydrogen atoms, what would it cost? Electronic energy only."
  study: 'report(atomization_energy(molecule("ethane")))'
- say: "We're about to buy a PTR-MS and the sales rep swears it'll see everything in our chamber. I'm sceptical, because it only works if the analyte takes a proton more readily than water does. Could you calculate the proton affinities of water, formaldehyde and acetone so that I have something to wave at him on Tuesday?"
  study: 'report(proton_affinity(molecule(["water", "formaldehyde", "acetone"])))'
- say: "Optimise cyclohexanone at M06-2X/def2-TZVP."
- say: ["Scan the HOOH dihedral of hydrogen peroxide at 0, 60, 120 and 180 degrees, single point energies", "Stick 90 and 150 in there as well"]
  before: 'report(energy(set_dihedral(molecule("H2O2"), [0, 60, 120, 180])))'
  study: ['report(energy(set_dihedral(molecule("H2O2"), [0, 60, 90, 120, 150, 180])))', 'report(energy(set_dihedral(molecule("H2O2"), [0, 60, 120, 180, 90, 150])))']
- say: "CC(=O)OO[N+](=O)[O-] dipole"
  study: 'report(dipole(smiles("CC(=O)OO[N+](=O)[O-]")))'
- say: "I've been reading about mineral dust as a sink for acidic gases and would like to try a toy version before committing a student to it. Take MgO(100), 2x2 and three layers thick, put an SO2 on it, and tell me the adsorption energy in eV. Please include D3, since everyone says that dispersion matters here."
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "SO2"), unit="eV")'
- say: "md methanol 350K 200 fs"
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=350, duration=200))'
- say: "Which of the vibrations of CF4 actually soak up infrared, and how strongly?"
  study: 'report(ir_intensities(molecule("CF4")))'
- say: ["HOMO-LUMO gap of butadiene", "same for hexatriene instead"]
  before: 'report(gap(molecule("butadiene")))'
  study: 'report(gap(molecule("hexatriene")))'
- say: "Raman activities for the modes of CCl4, please. It's for the teaching lab."
- say: "Is the Haber reaction, nitrogen plus hydrogen to ammonia, still spontaneous at 700 K and 200 bar?"
  study: ['report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure="200 bar"))', 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=200))']
- say: ["Frequencies of formaldehyde", "Now swap both hydrogens for deuterium"]
  before: 'report(frequencies(molecule("formaldehyde")))'
  study: 'report(frequencies(set_isotope(molecule("formaldehyde"), "D", every=True)))'
- say: "diamond bandgap 6x6x6 k"
  study: 'method(kpoints=(6,6,6)); report(band_gap(crystal("diamond")))'
- say: "Hope the cluster's behaving today. I come from the Gaussian world and still have no feeling for this wavelet grid business, so before the real work I want to see where things settle. Could you step the total energy of CO through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 and stop once it's converged to 1 mHa?"
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "gas phase acidity HCOOH, AcOH, TFA"
  study: 'report(gas_phase_acidity(molecule(["formic acid", "acetic acid", "trifluoroacetic acid"])))'
- say: "Dipole of C3H6O please"
- say: "For a review on halogen bonding I want one of those red and blue maps that show the sigma hole on bromine. The editor has already sent two reminders. Could you give me the electrostatic potential of CF3Br on a grid, as a cube file? I'll do the rendering myself."
  study: 'report(potential_cube(molecule("CF3Br")))'
- say: ["Reaction energy for hydrogenating ethylene to ethane with H2", "Sorry, I should have said enthalpy, I'm comparing with calorimetry"]
  before: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))'
- say: "How much heat does a mole of propane gas take up per kelvin, at constant pressure, around 400 K?"
  study: 'report(heat_capacity(molecule("propane"), temperature=400))'
- say: "This is for a problem sheet that has to go to the printers this afternoon. I want the students to fit a Morse curve, so I need some points for HCl: energies at bond lengths of 1.1, 1.2, 1.3, 1.4, 1.6 and 1.8 angstrom. No fitting from you please, that's their job!"
  study: 'report(energy(set_distance(molecule("HCl"), [1.1, 1.2, 1.3, 1.4, 1.6, 1.8])))'
- say: "Optimise the geometry of acetamide, but none of the atoms may move."
- say: "How much does it take to get an electron out through the (111) face of gold and into the vacuum?"
  study: 'report(work_function(surface(crystal("Au"), miller=(1, 1, 1))))'
- say: ["Polarizability of methane", "Use a finer grid, 0.3", "and switch to PBE0"]
  before: 'method(hgrid=0.3); report(polarizability(molecule("methane")))'
  study: 'method(functional="PBE0", hgrid=0.3); report(polarizability(molecule("methane")))'
- say: "De O-O in H2O2, kJ/mol"
  study: 'report(bond_dissociation_energy(molecule("H2O2"), elements="O-O"), unit="kJ/mol")'
- say: "Acetaldehyde or vinyl alcohol: once both are optimised, which is lower in energy and by how much?"
  study: ['report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol"])))))', 'report(energy(relax(molecule("vinyl alcohol"))) - energy(relax(molecule("acetaldehyde"))))', 'report(reaction_energy(["acetaldehyde"], ["vinyl alcohol"], relax=True))']
- say: "What's the global warming potential of HFC-134a over 100 years?"
- say: "opt DMSO blyp"
  study: 'method(functional="BLYP"); report(relax(molecule("dimethyl sulfoxide")))'
- say: ["Binding energy of two stacked benzenes, 3.8 A apart", "That can't be right without dispersion. Turn on D3."]
  before: 'report(binding_energy(dimer("benzene", distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=3.8)))'
- say: "We finally got a clean He I photoelectron spectrum of thiophene last night after a month of vacuum leaks. I know Koopmans is on shaky ground, but for a first assignment could you list its orbital energies at the Hartree-Fock level, in eV? Cheers."
  study: 'method(functional="HF"); report(orbital_energies(molecule("thiophene")), unit="eV")'
- say: "Cu(111) surf energy"
  study: 'report(surface_energy(crystal("Cu"), miller=(1, 1, 1)))'
- say: "Where's the first singlet excited state of glyoxal? TDDFT would do."
- say: "My collaborator in Helsinki keeps telling me that hydrolysis of SO3 is hugely exothermic even in the gas phase, and I'd like to have checked before our call tomorrow. Can you do the reaction enthalpy for SO3 + H2O -> H2SO4 at 273 K? kJ/mol please, she doesn't believe in calories."
  study: 'report(reaction_enthalpy(["SO3", "water"], ["H2SO4"], temperature=273), unit="kJ/mol")'
- say: ["Electron affinity of the OH radical", "Could I also have its ionisation energy?"]
  before: 'report(electron_affinity(molecule("OH")))'
  study: 'report(electron_affinity(molecule("OH"))); report(ionisation_energy(molecule("OH")))'
- say: "In my dimer.xyz, does one water end up handing any charge to the other? I want the net amount on each molecule."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Run it with B3LYP and a grid of 0.35."
- say: "How much vibrational energy is left in ammonia at absolute zero?"
  study: 'report(zero_point_energy(molecule("ammonia")))'
- say: ["Enthalpy of formation of methanol", "Give me the Gibbs energy of formation instead, at 500 K"]
  before: 'report(formation_enthalpy(molecule("methanol")))'
  study: 'report(formation_gibbs_energy(molecule("methanol"), temperature=500))'
- say: "I tell my students every year that the amide C-N has partial double bond character, and this year one of them asked me how partial. Fair question, and I had no answer. Could you get the Mayer bond orders between the atoms in formamide so I can report back next lecture?"
  study: 'report(bond_orders(molecule("formamide"), by="atom"))'
- say: "CH2 S-T gap kcal/mol"
  study: ['report(spin_gap(molecule("CH2")), unit="kcal/mol")', 'report(spin_gap(molecule("CH2"), multiplicities=(3, 1)), unit="kcal/mol")', 'report(spin_gap(molecule("CH2"), multiplicities=(1, 3)), unit="kcal/mol")']
- say: ["Relax ethylene glycol.", "Do it in implicit water rather than the gas phase."]
  before: 'report(relax(molecule("ethylene glycol")))'
  study: 'method(solvent="water"); report(relax(molecule("ethylene glycol")))'
- say: "pKa of 4-nitrophenol in water?"
- say: "We do matrix isolation and there's a band in our ozone experiments that nobody can account for. The boss thinks the gas cylinder was mislabelled and we've had the enriched stuff all along. Could you compute the harmonic frequencies of ozone with all three atoms as oxygen-18? It would settle a bet."
  study: 'report(frequencies(set_isotope(molecule("ozone"), "18O", every=True)))'
- say: "How much does it cost to twist one end of ethane past the other, from staggered through eclipsed?"
  study: 'report(rotation_barrier(molecule("ethane")))'
- say: "adiab IP NO"
  study: 'report(ionisation_energy(molecule("NO"), relax=True))'
- say: "How stiff is MgO if you squeeze it evenly from all sides? One number is all I need."
  study: ['report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))', 'report(equation_of_state(crystal("MgO")))']
- say: "dS rxn 2NO + O2 -> 2NO2"
  study: 'report(reaction_entropy(["NO", "O2"], ["NO2"]))'
- say: "Reaction enthalpy for methane going to ammonia, with nothing else on either side."
- say: ["Inversion barrier of ammonia in kcal/mol", "How does NF3 compare? Show both."]
  before: 'report(inversion_barrier(molecule("ammonia")), unit="kcal/mol")'
  study: ['report(inversion_barrier(molecule(["ammonia", "NF3"])), unit="kcal/mol")', 'report(inversion_barrier(molecule("ammonia")), unit="kcal/mol"); report(inversion_barrier(molecule("NF3")), unit="kcal/mol")']
- say: "I'm writing the methods section of a proposal and the panel always asks how sensitive things are to the functional. A small table would shut that down. Could you do the dipole moment of sulfur dioxide with LDA, PBE, B3LYP and PBE0? No rush, the deadline isn't until the 15th."
  study: 'method(functional=["LDA", "PBE", "B3LYP", "PBE0"]); report(dipole(molecule("SO2")))'
- say: "Find the conical intersection for the ring opening of cyclohexadiene."
- say: "Si bands"
  study: 'report(band_structure(crystal("Si")))'
- say: "Our postdoc built data/slab.xyz, which is magnesium oxide with one water sitting on it, and then moved to industry. I'd like to pick up where he stopped. Could you optimise it while keeping the bottom layer frozen? Thanks, and sorry for the state of the folder."
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), layers=1)))'
- say: ["Entropy of gaseous ethanol at 298 K", "what about at 0.1 atm"]
  before: 'report(entropy(molecule("ethanol"), temperature=298))'
  study: 'report(entropy(molecule("ethanol"), temperature=298, pressure="0.1 atm"))'
- say: "How much is a urea molecule stabilised on going from vacuum into water?"
  study: 'report(solvation_energy(molecule("urea"), solvent="water"))'
- say: "Hi, I'm a synthetic chemist so please be gentle. We're choosing a dienophile and I remember from my undergraduate days that the lower the LUMO the better. Of acrolein, acrylonitrile, methyl acrylate and maleic anhydride, which has the lowest LUMO? I need to put the order in before noon."
  study: ['report(lowest(lumo(molecule(["acrolein", "acrylonitrile", "methyl acrylate", "maleic anhydride"]))))', 'report(ranked(lumo(molecule(["acrolein", "acrylonitrile", "methyl acrylate", "maleic anhydride"]))))']
- say: "Does an extra electron stick to SF6, and how tightly? Keep the neutral's geometry."
  study: 'report(electron_affinity(molecule("SF6")))'
- say: ["Energy of acetic acid", "Now take off the acidic proton and give me the energy of just that anion"]
  before: 'report(energy(molecule("acetic acid")))'
  study: ['report(energy(deprotonate(molecule("acetic acid"))))', 'report(energy(molecule("acetate")))']
- say: "Gas-phase dipole of methanol, in vacuum with no solvent at all, dissolved in water."
- say: "E vs angle H2S 85 90 95 100 deg"
  study: 'report(energy(set_angle(molecule("H2S"), [85, 90, 95, 100])))'
- say: ["Lattice constant of LiF", "try PBEsol", "and a 6x6x6 mesh"]
  before: 'method(functional="PBEsol"); report(lattice_constant(crystal("LiF")))'
  study: 'method(functional="PBEsol", kpoints=(6,6,6)); report(lattice_constant(crystal("LiF")))'
- say: "What shapes does 1,2-dichloroethane take at 250 K, and what fraction of the molecules is in each?"
  study: 'report(conformer_ranking(molecule("1,2-dichloroethane"), temperature=250))'
- say: "We've been running the shock tube at about 2500 K and I've started to worry about how much of our chlorine is still molecular by then. Could you give me the Gibbs energy of atomisation of Cl2 at that temperature? I can turn it into an equilibrium constant myself."
  study: 'report(atomization_gibbs_energy(molecule("Cl2"), temperature=2500))'
- say: "Anharmonic OH overtone positions for nitric acid, VPT2 or similar."
- say: "pyridine DOS, 0.2 eV broadening"
  study: ['report(density_of_states(molecule("pyridine"), broadening=0.2))', 'report(density_of_states(molecule("pyridine"), broadening="0.2 eV"))']
- say: "Someone emailed me water.xyz and claims it's the experimental structure, but he also once sent me a benzene with five carbons. Before I spend any computer time on it, could you just read off the distances and angles as they are in the file? No calculation needed."
  study: ['report(measure(structure("water.xyz"), measures=("distances", "angles")))', 'report(measure(structure("water.xyz")))', 'report(geometry(structure("water.xyz")))']
- say: "relax NH3 + H+ adduct (ie protonated ammonia), geom"
  study: ['report(relax(protonate(molecule("ammonia"))))', 'report(geometry(relax(protonate(molecule("ammonia")))))', 'report(relax(molecule("NH4+")))']
- say: "What's the energy penalty for one missing atom in aluminium? Use a 2x2x2 block of cells."
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: ["Run MD on formic acid at 300 K for 100 fs", "hotter, 600 K, and go for 250 fs"]
  before: 'report(molecular_dynamics(molecule("formic acid"), temperature=300, duration=100))'
  study: 'report(molecular_dynamics(molecule("formic acid"), temperature=600, duration=250))'
- say: "Thanks for yesterday, that was a great help. Today's question comes from the stratosphere people down the corridor, who want to know why CFCs give up chlorine and not fluorine. Could you work out the bond dissociation enthalpies of both the C-Cl and the C-F bond in CFCl3, in kJ/mol?"
  study: ['report(bond_dissociation_enthalpy(molecule("CFCl3"), elements="C-Cl"), unit="kJ/mol"); report(bond_dissociation_enthalpy(molecule("CFCl3"), elements="C-F"), unit="kJ/mol")', 'report(bond_dissociation_enthalpy(molecule("CFCl3"), elements=["C-Cl", "C-F"]), unit="kJ/mol")']
- say: "What does dimethyl sulfide look like once all its atoms have settled where they want to be?"
  study: ['report(relax(molecule("dimethyl sulfide")))', 'report(geometry(relax(molecule("dimethyl sulfide"))))']
- say: "Vapour pressure of pinonic acid at 290 K, for our SOA partitioning scheme"
- say: ["IR spectrum of acetone please", "The peaks are too sharp to compare with mine, broaden them to 30 cm-1"]
  before: 'report(ir_spectrum(molecule("acetone")))'
  study: 'report(ir_spectrum(molecule("acetone"), line_width=30))'
- say: "D0 of N2 (atomization, 0 K) in eV"
  study: 'report(atomization_enthalpy(molecule("N2"), temperature=0), unit="eV")'
- say: "I need the hyperfine couplings and g tensor of TEMPO to simulate an EPR spectrum."
- say: "I'm giving a talk to the catalysis group next week about selective hydrogenation and want one simple staircase diagram. Could you give me the energy profile going from propyne to propene to propane, with H2 as the reference for the hydrogens that get added? kcal/mol, as they're all organic people."
  study: 'report(energy_profile(["propyne", "propene", "propane"], references=["H2"]), unit="kcal/mol")'
- say: ["Dipoles of HF, HCl, HBr and CO", "Only keep the ones above 1 Debye"]
  before: 'report(dipole(molecule(["HF", "HCl", "HBr", "CO"])))'
  study: 'report(within(dipole(molecule(["HF", "HCl", "HBr", "CO"])), above="1 Debye"))'
- say: "G of OCS @ 220,260,300 K"
  study: 'report(gibbs_energy(molecule("OCS"), temperature=[220, 260, 300]))'
- say: "How strongly do the two molecules in my dimer.xyz hold on to each other?"
  study: 'report(binding_energy(structure("my dimer.xyz")))'
- say: "HO2 spin dens cube"
  study: 'report(density_cube(molecule("HO2"), spin_density=True))'
- say: "Give me the affinity of pyridine."
- say: "I'd like the number that the NIST tables would list for making gaseous formic acid out of graphite, hydrogen and oxygen: the heat, not the free energy."
  study: 'report(formation_enthalpy(molecule("formic acid")))'
- say: "I have been asked to examine a thesis in which the candidate says PBE gets the ionisation energy of water almost exactly right, and I'd like to go into the viva prepared. Would you calculate the vertical value and subtract the experimental 12.62 eV, so that I can see the error directly?"
  study: ['method(functional="PBE"); report(ionisation_energy(molecule("water")) - quantity(12.62, "eV"))', 'report(ionisation_energy(molecule("water")) - quantity(12.62, "eV"))']
- say: ["Adsorption energy of CO on top of Pt(111), 2x2 slab with 3 layers", "Try the bridge site too", "and use RPBE for both"]
  before: 'report(adsorption_energy(surface(crystal("Pt"), miller=(1, 1, 1), size=(2, 2, 3)), "CO", site=["top", "bridge"]))'
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Pt"), miller=(1, 1, 1), size=(2, 2, 3)), "CO", site=["top", "bridge"]))'
- say: "Our microwave spectroscopists are hunting for glycolaldehyde and only care about whichever conformer is most stable, since the jet is so cold. Could you generate the conformers, optimise them, and give me the dipole moment of the lowest one? They have instrument time on Wednesday."
  study: 'report(dipole(lowest(energy(relax(conformers("glycolaldehyde"))))))'
- say: ["Proton affinity of methylamine", "Oops, wrong bottle. I meant trimethylamine."]
  before: 'report(proton_affinity(molecule("methylamine")))'
  study: 'report(proton_affinity(molecule("trimethylamine")))'
- say: "Is my optimised cyclopropane going to be a true minimum, or will some mode come out imaginary? Build it from the name."
  study: ['report(frequencies(molecule("cyclopropane")))', 'report(frequencies(relax(molecule("cyclopropane"))))']
- say: "MP2 binding energy of the formic acid dimer, counterpoise corrected"
- say: "nitromethane sp: dipole, gap"
  study: ['report(single_point(molecule("nitromethane"), properties=("dipole", "gap")))', 'report(dipole(molecule("nitromethane"))); report(gap(molecule("nitromethane")))']
- say: "Which atoms in acrolein are electron-poor and which are electron-rich? A number on each, please."
  study: 'report(atomic_charges(molecule("acrolein")))'
- say: ["Energy of CO at 1.08, 1.11, 1.14, 1.17 and 1.20 A", "From those, just tell me where the minimum is"]
  before: 'report(energy(set_distance(molecule("CO"), [1.08, 1.11, 1.14, 1.17, 1.20])))'
  study: 'report(equilibrium_distance(energy(set_distance(molecule("CO"), [1.08, 1.11, 1.14, 1.17, 1.20]))))'
- say: "What yield should I expect for a Suzuki coupling of 4-bromoanisole with phenylboronic acid at 80 C?"
- say: "Mg hcp cell opt, k 8 8 6"
  study: ['method(kpoints=(8,8,6)); report(relax_cell(crystal("Mg")))', 'method(kpoints=(8,8,6)); report(relax_cell(crystal("Mg", lattice="hcp")))']
- say: "I'm trying to convince a new student that molecules change shape when you ionise them, and he is not having it. Ammonia should make the point nicely. Could you optimise the radical cation, so charge +1 and a doublet, and show me the geometry? I'm hoping it goes flat."
  study: ['report(relax(molecule("ammonia", charge=1, multiplicity=2)))', 'report(geometry(relax(molecule("ammonia", charge=1, multiplicity=2))))', 'report(relax(set_state(molecule("ammonia"), charge=1, multiplicity=2)))']
- say: "Entropy of methane at -50 K"
- say: "We're setting up a fragment scheme for big water clusters and my supervisor wants evidence that cutting at the hydrogen bonds is legitimate. I thought I'd start small. For the water dimer, could you give me the purity indicator of each molecule? I have a meeting with her at four."
  study: 'report(fragment_purity(molecule("water dimer")))'
- say: "E of H 0 0 0 / F 0 0 0.92 (angstrom)"
  study: ['report(energy(coordinates("H 0 0 0\nF 0 0 0.92")))', 'report(energy(coordinates("2 angstroem\nfree\nH 0 0 0\nF 0 0 0.92")))']
- say: ["Zero-point energy of HCl in kJ/mol", "and for DCl instead?"]
  before: 'report(zero_point_energy(molecule("HCl")), unit="kJ/mol")'
  study: ['report(zero_point_energy(set_isotope(molecule("HCl"), "D")), unit="kJ/mol")', 'report(zero_point_energy(set_isotope(molecule("HCl"), "D", every=True)), unit="kJ/mol")']
- say: "How high is the hill that methyl isocyanide has to get over to turn into acetonitrile?"
  study: 'report(neb(molecule("methyl isocyanide"), molecule("acetonitrile")))'
- say: "Specific rotation of (R)-carvone at the sodium D line?"
- say: "I'm revising our lab handout on ring strain, which hasn't been touched since 1987. As the headline number I'd like the reaction energy for cyclopropane isomerising to propene, done with B3LYP and D3 and quoted in kcal/mol. Just the electronic energy change is enough. Many thanks in advance."
  study: 'method(functional="B3LYP", dispersion="d3"); report(reaction_energy(["cyclopropane"], ["propene"]), unit="kcal/mol")'
- say: "When ethylene and butadiene click together into cyclohexene in the gas phase, how much disorder is lost?"
  study: 'report(reaction_entropy(["ethylene", "butadiene"], ["cyclohexene"]))'
- say: "alpha (polarisabilty) N2, O2, Ar"
  study: 'report(polarizability(molecule(["N2", "O2", "Ar"])))'
- say: ["HOMO energies of pyrrole, furan, thiophene and benzene", "just show me the two highest"]
  before: 'report(homo(molecule(["pyrrole", "furan", "thiophene", "benzene"])))'
  study: 'report(best(homo(molecule(["pyrrole", "furan", "thiophene", "benzene"])), count=2, descending=True))'
- say: "Ge in Si 2x2x2 subst. energy"
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"))'
- say: ["Atomization energy of CO2 with PBE0", "Go back to plain PBE, and report it in kJ/mol"]
  before: 'method(functional="PBE0"); report(atomization_energy(molecule("CO2")))'
  study: ['method(functional="PBE"); report(atomization_energy(molecule("CO2")), unit="kJ/mol")', 'report(atomization_energy(molecule("CO2")), unit="kJ/mol")']
- say: "Band structure of a single isolated acetone molecule along Gamma-X-L"
- say: "How much does a mole of methyl bromide need, in the way of heat at room temperature, to split into a methyl radical and a bromine atom?"
  study: ['report(bond_dissociation_enthalpy(molecule("methyl bromide"), elements="C-Br"))', 'report(reaction_enthalpy(["methyl bromide"], ["CH3", "Br"]))']
- say: "Quick one before I leave for the field campaign, where I'll have no signal for a fortnight. Our box model wants thermochemistry for methanesulfonic acid's little cousin, methanethiol, and the database has a gap. Could you tabulate its enthalpy at 200, 250 and 300 K? I only use the differences."
  study: 'report(enthalpy(molecule("methanethiol"), temperature=[200, 250, 300]))'
- say: "Frequencies for the nitrogen oxide please"
- say: ["Gas-phase acidity of phenol", "Put methanol next to it for comparison, and use kcal/mol"]
  before: 'report(gas_phase_acidity(molecule("phenol")))'
  study: ['report(gas_phase_acidity(molecule(["phenol", "methanol"])), unit="kcal/mol")', 'report(gas_phase_acidity(molecule("phenol")), unit="kcal/mol"); report(gas_phase_acidity(molecule("methanol")), unit="kcal/mol")']
- say: "rigid rot barrier methylamine C-N, 30 deg steps"
  study: 'report(rotation_barrier(molecule("methylamine"), elements="C-N", relax=False, angle_step=30))'
- say: "A colleague in medicinal chemistry is forever telling me that one fluorine changes everything. I'd like to test this on the simplest thing I can think of. Take benzene, swap one hydrogen for fluorine, relax it and tell me the dipole moment. There's a coffee riding on it."
  study: ['report(dipole(relax(substitute(molecule("benzene"), "F", element="H"))))', 'report(dipole(relax(molecule("fluorobenzene"))))']
- say: "Would crystalline GaAs conduct, or is there a forbidden range of energies, and how wide is it?"
  study: 'report(band_gap(crystal("GaAs")))'
- say: "Spin-orbit splitting of the IO radical ground state"
- say: "Let a formaldehyde molecule jiggle about at 500 K for 150 femtoseconds and show me what it does."
  study: 'report(molecular_dynamics(molecule("formaldehyde"), temperature=500, duration=150))'
- say: "dGf NO 2000K"
  study: 'report(formation_gibbs_energy(molecule("NO"), temperature=2000))'
- say: "We use KBr for all our IR pellets and a student asked what the press actually does to it. I realised that I don't know. Could you run an equation of state for crystalline KBr, on a 4x4x4 k-point mesh? Purely curiosity, so whenever there's a gap in the queue."
  study: 'method(kpoints=(4,4,4)); report(equation_of_state(crystal("KBr")))'
- say: ["Cube file of the HOMO of aniline", "I'd like the LUMO too"]
  before: 'report(orbital_cube(molecule("aniline"), orbital="HOMO"))'
  study: ['report(orbital_cube(molecule("aniline"), orbital=["HOMO", "LUMO"]))', 'report(orbital_cube(molecule("aniline"), orbital="HOMO")); report(orbital_cube(molecule("aniline"), orbital="LUMO"))']
- say: "I've spent all week on the OH oxidation of methanol and have lost the ability to draw radicals by hand. Could you break the C-O bond of methanol homolytically and give me the total energy of each of the two pieces, just as they come, without relaxing? I'll do the bookkeeping in my spreadsheet."
  study: 'report(energy(break_bond(molecule("methanol"), elements="C-O")))'
- say: "Henry's law constant of methylglyoxal in concentrated ammonium sulfate?"
- say: "Of ammonia, pyridine and aniline, which grabs a bare proton most eagerly in the gas phase?"
  study: ['report(highest(proton_affinity(molecule(["ammonia", "pyridine", "aniline"]))))', 'report(ranked(proton_affinity(molecule(["ammonia", "pyridine", "aniline"])), descending=True))', 'report(proton_affinity(molecule(["ammonia", "pyridine", "aniline"])))']
- say: ["Ionisation energy of dimethyl sulfide", "Let the cation relax, I want the adiabatic one"]
  before: 'report(ionisation_energy(molecule("dimethyl sulfide")))'
  study: 'report(ionisation_energy(molecule("dimethyl sulfide"), relax=True))'
- say: "ethane minus one H, opt"
  study: 'report(relax(remove_atom(molecule("ethane"), element="H")))'
- say: ["Energy of NaCl crystal strained by -2, 0 and 2 percent", "fill in -1 and 1", "now fit those to Birch-Murnaghan"]
  before: 'report(energy(strained(crystal("NaCl"), strain=[-2, -1, 0, 1, 2])))'
  study: ['report(birch_murnaghan(energy(strained(crystal("NaCl"), strain=[-2, -1, 0, 1, 2]))))', 'report(equation_of_state(crystal("NaCl"), strains=[-2, -1, 0, 1, 2]))']
- say: "IR intens. SF6 hgrid .35 crmult 6"
  study: 'method(hgrid=0.35, crmult=6); report(ir_intensities(molecule("SF6")))'
- say: "Dipole of acetone with PBE0 only, no other functional. Use B3LYP."
- say: "In our discharge flow tube we add H atoms to ethylene, and I'd like a picture of the product for the poster I'm presenting in Vienna. Could you stick one extra hydrogen atom on a carbon of ethylene and optimise what you get? It doesn't have to be publication quality."
  study: ['report(relax(add_atom(molecule("ethylene"), "H", element="C")))', 'report(relax(add_atom(molecule("ethylene"), "H")))']
- say: "How far apart in energy are the top filled level and the first empty one in naphthalene?"
  study: 'report(gap(molecule("naphthalene")))'
- say: "Melting point of succinic acid, please"
- say: "At which wavenumbers does hydrogen cyanide stretch and bend?"
  study: 'report(frequencies(molecule("HCN")))'
- say: "my dimer.xyz frag interactions, target 1"
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: ["Total energy of ozone with hgrid 0.45", "make it a table: 0.45, 0.40, 0.35"]
  before: 'method(hgrid=0.45); report(energy(molecule("ozone")))'
  study: 'method(hgrid=[0.45, 0.40, 0.35]); report(energy(molecule("ozone")))'
- say: "Night-time chemistry question from a paper I'm refereeing, report overdue of course. The authors claim N2O5 is strongly favoured in the cold and I want an independent figure. Could you get the free energy change for NO2 + NO3 -> N2O5 at 240 K and 0.5 bar, in kJ/mol?"
  study: ['report(reaction_gibbs_energy(["NO2", "NO3"], ["N2O5"], temperature=240, pressure="0.5 bar"), unit="kJ/mol")', 'report(reaction_gibbs_energy(["NO2", "NO3"], ["N2O5"], temperature=240, pressure=0.5), unit="kJ/mol")']
- say: ["Mulliken charges for pyridine", "Protonate it on the nitrogen and show me the charges for that instead"]
  before: 'report(atomic_charges(molecule("pyridine")))'
  study: ['report(atomic_charges(protonate(molecule("pyridine"), element="N")))', 'report(atomic_charges(protonate(molecule("pyridine"))))']
- say: "What does it cost per unit area to cleave rock salt along its (100) plane, counted per face?"
  study: 'report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)))'
- say: "We're moving a reaction out of toluene into something with a higher boiling point, and mesitylene is what's on the shelf. I'm curious how much the substrate will care. Would you calculate the solvation energy of nitrobenzene in mesitylene, in kcal/mol? Thanks so much, I owe you one."
  study: 'report(solvation_energy(molecule("nitrobenzene"), solvent="mesitylene"), unit="kcal/mol")'
- say: "How stable is it?"
- say: "Cp isoprene 280 300 320K"
  study: 'report(heat_capacity(molecule("isoprene"), temperature=[280, 300, 320]))'
- say: ["Enthalpy change for CH4 + OH -> CH3 + H2O", "Same thing with Cl atoms as the abstractor, giving HCl"]
  before: 'report(reaction_enthalpy(["methane", "OH"], ["CH3", "water"]))'
  study: 'report(reaction_enthalpy(["methane", "Cl"], ["CH3", "HCl"]))'
- say: "EA vert. ClO, BrO pbe0"
  study: 'method(functional="PBE0"); report(electron_affinity(molecule(["ClO", "BrO"])))'
- say: "How big is the repeating cube in solid argon when it's at its most comfortable? Include D3 or it won't hold together."
  study: 'method(dispersion="d3"); report(lattice_constant(crystal("Ar")))'
- say: "I relaxed a water molecule with you last month, it was study 1a2b3c4d and the geometry was called water relaxed. I'd rather not pay for the optimisation a second time as our allocation is nearly gone. Could you take that structure and compute its polarizability?"
  study: 'report(polarizability(from_study("1a2b3c4d", "water relaxed")))'
- say: "With the atoms in water.xyz where they are, how hard is each one being pushed?"
  study: 'report(forces(structure("water.xyz")))'
- say: "Scan the bond in acetic acid."
- say: "I've been told that oxygen vacancies are where all the interesting chemistry on oxide dust happens, and I'd like to get my feet wet. Could you make a 2x2x2 supercell of MgO, take out one oxygen, and relax the atoms around the hole? I only want the structure for now, energetics can wait until after the holidays."
  study: 'report(relax(vacancy(supercell(crystal("MgO"), (2, 2, 2)), element="O")))'
- say: "Ag fcc E at a = 4.0 4.1 4.2"
  study: ['report(energy(set_lattice_constant(crystal("Ag"), [4.0, 4.1, 4.2])))', 'report(energy(crystal("Ag", a=[4.0, 4.1, 4.2])))']
- say: ["Rank the conformers of 1-propanol", "What do the populations look like at 150 K?"]
  before: 'report(conformer_ranking(molecule("1-propanol")))'
  study: 'report(conformer_ranking(molecule("1-propanol"), temperature=150))'
- say: "Are the two waters in my dimer.xyz really separate entities or do they share electrons, and does either carry a net charge?"
  study: ['report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_purity(structure("my dimer.xyz"))); report(fragment_charges(structure("my dimer.xyz")))']
- say: "GW quasiparticle gap of anatase"
- say: ["Work function of Al(111)", "use a six-layer slab"]
  before: 'report(work_function(surface(crystal("Al"), miller=(1, 1, 1))))'
  study: ['report(work_function(surface(crystal("Al"), miller=(1, 1, 1), layers=6)))', 'report(work_function(surface(crystal("Al"), miller=(1, 1, 1), size=(1, 1, 6))))']
- say: "Our surface science neighbours are dosing ammonia onto copper and asked me for a starting structure, which I rashly promised by tonight. Could you build a Cu(100) slab, 2x2 with three layers, place an NH3 on a top site and optimise the whole thing? They don't need an adsorption energy."
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 3)), "NH3", site="top")))'
- say: "dipoles, all frames in water.xyz"
  study: 'report(dipole(structures("water.xyz")))'
- say: "I want the third-law value for dimethyl ether gas at 350 K, the one in J per mol per kelvin that you'd get by integrating Cp/T up from zero."
  study: ['report(entropy(molecule("dimethyl ether"), temperature=350), unit="J/mol/K")', 'report(entropy(molecule("dimethyl ether"), temperature=350))']
- say: "N2 dens cube"
  study: 'report(density_cube(molecule("N2")))'
- say: "What's the photolysis quantum yield of acetone at 308 nm?"
- say: ["C-H bond dissociation enthalpy of methane, in kcal/mol", "At 1000 K please, it's for a combustion mechanism", "and with B3LYP"]
  before: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H", temperature=1000), unit="kcal/mol")'
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H", temperature=1000), unit="kcal/mol")'
- say: "We've just had a paper bounced because we ignored CH-pi contacts, so now I'm a convert. Could you put a methane on top of a benzene ring at 3.6, 3.8 and 4.0 angstrom between the centres and give me the binding energy at each, using revPBE with D3? kJ/mol would be ideal. We resubmit at the end of the month."
  study: 'method(functional="revPBE", dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.6, 3.8, 4.0], other="methane")), unit="kJ/mol")'
- say: "Morning! Our Kelvin probe has been drifting all week and I no longer trust the aluminium reference we calibrate against. Before I ring the vendor, could you calculate the work function of Al(111)? A 1x1 slab, seven layers thick, should be plenty. Thanks a lot."
  study: 'report(work_function(surface(crystal("Al"), miller=(1, 1, 1), size=(1, 1, 7))))'
- say: "How hard is it to squeeze diamond uniformly? I'm after the number in GPa."
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"), unit="GPa")', 'report(equation_of_state(crystal("diamond")))']
- say: "Ge bands pls"
  study: 'report(band_structure(crystal("Ge")))'
- say: ["Harmonic frequencies of formaldehyde, please.", "Now swap both hydrogens for deuterium."]
  before: 'report(frequencies(molecule("formaldehyde")))'
  study: 'report(frequencies(set_isotope(molecule("formaldehyde"), "D", every=True)))'
- say: "Can you get me the Raman activities of CCl4? I want to compare with what we see on the 532 nm line."
- say: "Cp N2O 300 500 700 K"
  study: 'report(heat_capacity(molecule("N2O"), temperature=[300, 500, 700]))'
- say: "What's the least energetic photon that can knock an electron out of nitric oxide, if the nuclei have no time to move?"
  study: 'report(ionisation_energy(molecule("NO")))'
- say: "Work function of the slab, please."
- say: "I'm sizing the heat exchanger downstream of our shift reactor, and the two handbooks on my shelf disagree, which is annoying with the design review on Thursday. Would you work out the reaction enthalpy for CO + H2O -> CO2 + H2 at 650 K? kJ/mol please, that's what the spreadsheet takes."
  study: 'report(reaction_enthalpy(["CO", "water"], ["CO2", "H2"], temperature=650), unit="kJ/mol")'
- say: ["What lattice constant do you get for aluminium?", "and with PBEsol instead?"]
  before: 'report(lattice_constant(crystal("Al")))'
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("Al")))'
- say: ["Adsorption energy of CO on the top site of Al(100), 2x2 cell, four layers.", "Add the bridge and hollow sites so I can compare all three."]
  before: 'report(adsorption_energy(surface(crystal("Al"), miller=(1, 0, 0), size=(2, 2, 4)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Al"), miller=(1, 0, 0), size=(2, 2, 4)), "CO", site=["top", "bridge", "hollow"]))'
- say: "We keep seeing a band in the FTIR of the exhaust line that nobody can assign, and my student is convinced it's formic acid. I'd like to settle the argument at tomorrow's group meeting. Could you simulate the infrared spectrum of formic acid, with lines about 15 cm-1 wide so that it resembles ours?"
  study: 'report(ir_spectrum(molecule("formic acid"), line_width=15))'
- say: "I need the phonon dispersion of silicon along Gamma-X-L."
- say: "What does it cost, per unit area, to expose a (100) face of magnesium oxide?"
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0)))'
- say: "OCS dipole, pbe0"
  study: 'method(functional="PBE0"); report(dipole(molecule("OCS")))'
- say: "If I cooled H2 all the way to absolute zero, how much vibrational energy would it still have? In meV."
  study: 'report(zero_point_energy(molecule("H2")), unit="meV")'
- say: "GaAs gap with HSE06"
- say: "The positron lifetime people down the corridor have been quenching aluminium foils and asked whether theory backs up their Arrhenius slope. I promised them something by the end of the week. Could you do the vacancy formation energy of Al in a 2x2x2 supercell, with a 4x4x4 k-mesh? In eV, please."
  study: 'method(kpoints=(4,4,4)); report(vacancy_energy(supercell(crystal("Al"), size=(2, 2, 2))), unit="eV")'
- say: "DOS MgO, 0.2 eV broadening"
  study: 'report(density_of_states(crystal("MgO"), broadening=0.2))'
- say: ["Entropy of CO2 gas at 400 K.", "Sorry, the line is at 5 bar, I should have said."]
  before: 'report(entropy(molecule("CO2"), temperature=400))'
  study: 'report(entropy(molecule("CO2"), temperature=400, pressure="5 bar"))'
- say: ["Give me the band gap of silicon.", "What happens to it if the lattice is stretched by 2% in all directions?"]
  before: 'report(band_gap(crystal("Si")))'
  study: ['report(band_gap(strained(crystal("Si"), strain=2)))', 'report(band_gap(strained(crystal("Si"), strain=[0, 2])))', 'report(band_gap(crystal("Si"))); report(band_gap(strained(crystal("Si"), strain=2)))']
- say: "Hello, I've inherited a project from a postdoc who left in a hurry, and all I have is data/slab.xyz, which is supposed to be water on MgO. I've no idea whether she ever finished optimising it. Without moving anything, could you tell me the forces on the atoms? Much obliged."
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "SF6 polarisabilty"
  study: 'report(polarizability(molecule("SF6")))'
- say: "For the introduction of my thesis I'd like a figure showing why CO sticks to metals carbon end down, the usual donation and back-donation story. I can do the rendering in VESTA myself, I just need the data. Could you write out cube files for the HOMO and the LUMO of carbon monoxide?"
  study: 'report(orbital_cube(molecule("CO"), orbital=["HOMO", "LUMO"]))'
- say: "Do the top of the valence band and the bottom of the conduction band of GaP sit at the same k, and how far apart are they in energy?"
  study: 'report(band_gap(crystal("GaP")))'
- say: "Could you run something on copper for me?"
- say: ["Vertical ionisation energy of ammonia in eV.", "Let the cation relax, I need the adiabatic value instead."]
  before: 'report(ionisation_energy(molecule("ammonia")), unit="eV")'
  study: 'report(ionisation_energy(molecule("ammonia"), relax=True), unit="eV")'
- say: "hcp Mg, optimise a and c"
  study: ['report(relax_cell(crystal("Mg")))', 'report(relax_cell(crystal("Mg", lattice="hcp")))']
- say: "O 1s binding energy of the water in data/slab.xyz, to compare with our XPS peak at 533 eV."
- say: "At 700 K and 150 bar, does thermodynamics want nitrogen and hydrogen to turn into ammonia, and by how much?"
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=150))'
- say: "We're setting up a PTR-MS for breath analysis and I have to convince a reviewer that hydronium will actually hand its proton to acetone. I know it's tabulated, but they want everything from one method. Please compute the proton affinities of water and acetone, in kJ/mol. No great rush."
  study: 'report(proton_affinity(molecule(["water", "acetone"])), unit="kJ/mol")'
- say: ["Surface energy of Al(111).", "Do (100) and (110) too.", "Could I have those in J/m2?"]
  before: 'report(surface_energy(crystal("Al"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]))'
  study: 'report(surface_energy(crystal("Al"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]), unit="J/m2")'
- say: "O2 singlet-triplet splitting eV"
  study: 'report(spin_gap(molecule("O2")), unit="eV")'
- say: "What's the thermal conductivity of diamond at room temperature? It's for a heat spreader."
- say: "I teach the microwave spectroscopy lab this term, and the students always ask where the A/E splitting in methanol comes from. It would be nice to show them a computed number next to the fitted V3. Can you get the barrier to internal rotation about the C-O bond in methanol, in cm-1? Cheers."
  study: ['report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="cm-1")', 'report(rotation_barrier(molecule("methanol")), unit="cm-1")']
- say: ["Relax water.xyz.", "Good. What's the dipole of the relaxed structure?"]
  before: 'report(relax(structure("water.xyz")))'
  study: ['report(dipole(relax(structure("water.xyz"))))', 'report(relax(structure("water.xyz"))); report(dipole(relax(structure("water.xyz"))))']
- say: "dHf silane kJ/mol"
  study: 'report(formation_enthalpy(molecule("silane")), unit="kJ/mol")'
- say: "If a slow electron lands on a chlorine atom and stays there, how much energy comes out?"
  study: 'report(electron_affinity(molecule("Cl")))'
- say: "Give me the first three excited states of benzene with oscillator strengths."
- say: "Referee 2 is back, and this time the complaint is that we never demonstrated k-point convergence. Fair enough, we didn't. Could you take bulk aluminium through 4x4x4, 6x6x6, 8x8x8 and 10x10x10 meshes and tell me where the total energy is converged to 5 meV? The resubmission is due Monday."
  study: 'report(converge(energy(crystal("Al"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="5 meV"))'
- say: ["How much heat does burning methane to CO2 and steam give off?", "Same for propane instead."]
  before: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))'
- say: "Eads H on Cu(111) fcc site, 2x2x3, RPBE"
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Cu"), miller=(1, 1, 1), size=(2, 2, 3)), "H", site="fcc"))'
- say: ["IR intensities for CO2.", "Use B3LYP for that."]
  before: 'report(ir_intensities(molecule("CO2")))'
  study: 'method(functional="B3LYP"); report(ir_intensities(molecule("CO2")))'
- say: "NaCl EOS"
  study: 'report(equation_of_state(crystal("NaCl")))'
- say: "What's the adsorption energy on Pt(111)?"
- say: "Our diamond anvil cell run is booked for next month and we use MgO as the pressure marker. I'd like a rough idea of where the diffraction rings will move before we get to the beamline. Could you relax the MgO cell under 30 GPa of hydrostatic pressure, using PBEsol? Thank you!"
  study: 'method(functional="PBEsol"); report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))'
- say: "How many joules does it take to warm a mole of methane by one kelvin at constant pressure, around 800 K?"
  study: ['report(heat_capacity(molecule("methane"), temperature=800))', 'report(heat_capacity(molecule("methane"), temperature=800), unit="J/mol/K")']
- say: "I've been looking at HCN and HNC lines in a cold cloud with an astronomer friend, and she asked why the less stable isomer survives at all. I waved my hands about a big barrier and then realised I couldn't quote it. Would you run a nudged elastic band from HNC to HCN with 7 images and give me the barrier in eV?"
  study: 'report(neb(molecule("HNC"), molecule("HCN"), images=7), unit="eV")'
- say: "How far must an electron at the Fermi level climb to escape from the (100) face of silver?"
  study: 'report(work_function(surface(crystal("Ag"), miller=(1, 0, 0))))'
- say: "Solvation energy of acetone in acetonitrile please."
- say: "13CO stretch freq"
  study: 'report(frequencies(set_isotope(molecule("CO"), "13C")))'
- say: ["Total energy of N2 at bond lengths of 1.04, 1.07, 1.10, 1.13 and 1.16 angstrom.", "Where's the minimum of that curve?"]
  before: 'report(energy(set_distance(molecule("N2"), [1.04, 1.07, 1.10, 1.13, 1.16])))'
  study: 'report(equilibrium_distance(energy(set_distance(molecule("N2"), [1.04, 1.07, 1.10, 1.13, 1.16]))))'
- say: "Simulate the STM image of CO on Cu(111) at -0.5 V sample bias."
- say: ["Run MD on water.xyz at 300 K for 200 steps.", "Make it 600 K.", "And use a 0.25 fs time step."]
  before: 'report(molecular_dynamics(structure("water.xyz"), temperature=600, steps=200))'
  study: 'report(molecular_dynamics(structure("water.xyz"), temperature=600, steps=200, timestep=0.25))'
- say: "In lithium fluoride vapour, how much charge has actually moved off the Li atom and onto the F in a single molecule?"
  study: 'report(atomic_charges(molecule("LiF")))'
- say: "Hi, process engineer here, so forgive me if I use the wrong words. We deposit amorphous silicon from silane and I'm building a small kinetic model of the reactor. The one input I'm missing is the Si-H bond dissociation enthalpy of SiH4 at 900 K. Can you get that for me in kJ/mol?"
  study: 'report(bond_dissociation_enthalpy(molecule("SiH4"), elements="Si-H", temperature=900), unit="kJ/mol")'
- say: "P on Si site, 2x2x2 silicon supercell, substitution energy"
  study: 'report(substitution_energy(supercell(crystal("Si"), size=(2, 2, 2)), "P"))'
- say: "Band structure of an isolated methane molecule along Gamma-X."
- say: "We've just recorded a He I photoelectron spectrum of furan on the refurbished analyser, and it looks lovely, but the inner bands overlap and I need some help with the ordering. I know Koopmans is only a rough guide. Could you list the orbital energies of furan with PBE0, in eV?"
  study: 'method(functional="PBE0"); report(orbital_energies(molecule("furan")), unit="eV")'
- say: ["Polarizability of CO2.", "I also need N2 and argon, it's for a Rayleigh scattering calibration."]
  before: 'report(polarizability(molecule("CO2")))'
  study: 'report(polarizability(molecule(["CO2", "N2", "Ar"])))'
- say: "Left to itself, how long would the edge of copper's cubic unit cell be in LDA?"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("Cu")))'
- say: "homo lumo gap naphtalene"
  study: 'report(gap(molecule("naphthalene")))'
- say: "At which wavenumbers does sulfur dioxide vibrate?"
  study: 'report(frequencies(molecule("SO2")))'
- say: "Elastic constants C11, C12 and C44 for aluminium, for a finite element model."
- say: "A visitor from the AFM group wants to know what their charged tip would feel above a single adsorbed molecule, and I thought we would begin with the free molecule before worrying about the substrate. Could you produce a cube file of the electrostatic potential around pyridine? She's here until Wednesday."
  study: 'report(potential_cube(molecule("pyridine")))'
- say: "spin density cube NO2"
  study: 'report(density_cube(molecule("NO2"), spin_density=True))'
- say: ["Stack two benzenes 3.8 A apart and give me the binding energy.", "Ah, I forgot van der Waals. Switch on D3."]
  before: 'report(binding_energy(dimer("benzene", distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=3.8)))'
- say: "Out of HCN, ammonia, OCS and SO2, which is the most polar? I want the one that's easiest to deflect in a Stark field, going by dipole alone."
  study: ['report(highest(dipole(molecule(["HCN", "ammonia", "OCS", "SO2"]))))', 'report(ranked(dipole(molecule(["HCN", "ammonia", "OCS", "SO2"])), descending=True))']
- say: "I'd like the frequencies at the best level you have."
- say: ["Build a four-layer Cu(100) slab, 2x2, and relax it.", "Keep the bottom two layers frozen while you do."]
  before: 'report(relax(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 4))))'
  study: ['report(relax(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 4), fixed_layers=2)))', 'report(relax(fix_atoms(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 4)), layers=2)))']
- say: "Our jet-cooled spectrum of 1-propanol has more lines than I can account for with a single structure, and I've spent two weekends on it already. Could you rank its conformers and give me the Boltzmann populations at 150 K? That's about where we think they freeze out in the expansion."
  study: 'report(conformer_ranking(molecule("1-propanol"), temperature=150))'
- say: "Si band gap, 6x6x6 k, hgrid .35"
  study: 'method(kpoints=(6,6,6), hgrid=0.35); report(band_gap(crystal("Si")))'
- say: "Sorry to bother you with something so basic. I'm writing problem sheet 4 for the solid state course, and I want the students to fit an equation of state by hand, so I need the answer key. Take silicon at a = 5.25, 5.35, 5.45, 5.55 and 5.65 angstrom and do a Birch-Murnaghan fit to the energies."
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.25, 5.35, 5.45, 5.55, 5.65]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.25, 5.35, 5.45, 5.55, 5.65]))']
- say: "How much electronic energy would it take to blow CF4 apart into one carbon and four fluorine atoms?"
  study: 'report(atomization_energy(molecule("CF4")))'
- say: "my dimer.xyz - just list the distances, no calc"
  study: ['report(measure(structure("my dimer.xyz"), measures="distances"))', 'report(measure(structure("my dimer.xyz")))']
- say: ["Gibbs energy of formation of NO.", "I need it at flame temperatures: 1500, 2000 and 2500 K."]
  before: 'report(formation_gibbs_energy(molecule("NO")))'
  study: 'report(formation_gibbs_energy(molecule("NO"), temperature=[1500, 2000, 2500]))'
- say: "We ran TPD of water off our MgO films last night and got a beautiful monolayer peak. I'd love a number to put beside the Redhead estimate on my poster. Can you calculate the adsorption energy of a water molecule on MgO(100), on a 2x2 slab three layers thick, with the D3 correction? In kJ/mol if you can."
  study: 'method(dispersion="d3"); report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), "water"), unit="kJ/mol")'
- say: "ZPE CH4 and CD4"
  study: ['report(zero_point_energy(molecule("CH4"))); report(zero_point_energy(set_isotope(molecule("CH4"), "D", every=True)))', 'report(zero_point_energy([molecule("CH4"), set_isotope(molecule("CH4"), "D", every=True)]))']
- say: "Proton NMR shifts of ethanol relative to TMS?"
- say: "I want the picture that ARPES would trace out for aluminium: electron energy against crystal momentum along the high-symmetry lines of the bulk."
  study: 'report(band_structure(crystal("Al")))'
- say: ["Work function of a five-layer Al(100) slab, 1x1.", "Is five enough? Try 5, 7 and 9 layers."]
  before: 'report(work_function(surface(crystal("Al"), miller=(1, 0, 0), size=(1, 1, 5))))'
  study: ['report(work_function(surface(crystal("Al"), miller=(1, 0, 0), size=[(1, 1, 5), (1, 1, 7), (1, 1, 9)])))', 'report(work_function(surface(crystal("Al"), miller=(1, 0, 0), layers=[5, 7, 9])))']
- say: "Which of ethylene's vibrations will absorb strongly in the infrared, and how strongly?"
  study: 'report(ir_intensities(molecule("ethylene")))'
- say: ["Electron affinity of OH.", "Do SH and CN as well, all in eV."]
  before: 'report(electron_affinity(molecule("OH")))'
  study: 'report(electron_affinity(molecule(["OH", "SH", "CN"])), unit="eV")'
- say: "My photoionisation detector has a 10.6 eV krypton lamp, and the safety officer wants to know by this afternoon which of our solvents it can actually see. Could you compute the ionisation energies of acetone, methanol, acetonitrile and benzene, and just keep the ones below 10.6 eV? You'd be saving my day."
  study: 'report(within(ionisation_energy(molecule(["acetone", "methanol", "acetonitrile", "benzene"])), below="10.6 eV"))'
- say: "Compare silicon and germanium."
- say: "gas phase acidity HBr kcal"
  study: 'report(gas_phase_acidity(molecule("HBr")), unit="kcal/mol")'
- say: "Run GW on ZnO, the PBE gap is useless to me."
- say: ["Optimise the geometry of ozone.", "Now the anion."]
  before: 'report(relax(molecule("ozone")))'
  study: ['report(relax(molecule("ozone", charge=-1)))', 'report(relax(set_state(molecule("ozone"), charge=-1)))']
- say: "a0 LiF w/ LDA, PBE, PBEsol"
  study: 'method(functional=["LDA", "PBE", "PBEsol"]); report(lattice_constant(crystal("LiF")))'
- say: "I'm modelling the shock layer in front of a re-entry capsule, and my CFD code wants thermochemistry that I'd like to check independently, since the tables came from a scanned report from 1968. What's the Gibbs energy of atomisation of O2 at 4000 K and 0.1 bar? Many thanks in advance."
  study: ['report(atomization_gibbs_energy(molecule("O2"), temperature=4000, pressure=0.1))', 'report(reaction_gibbs_energy(["O2"], ["O"], temperature=4000, pressure=0.1))']
- say: "How much lower in energy is an ammonia molecule surrounded by water than one alone in vacuum? A continuum is fine."
  study: ['report(solvation_energy(molecule("ammonia"), solvent="water"))', 'method(solvent="water"); report(solvation_energy(molecule("ammonia")))']
- say: "We grow MgO films on silver and they come out slightly coloured when the oxygen pressure is low, so F centres are the obvious suspect. Before I book time on the EPR, could you give me the formation energy of a neutral oxygen vacancy in bulk MgO? A 2x2x2 supercell will do for a first look."
  study: 'report(vacancy_energy(supercell(crystal("MgO"), size=(2, 2, 2)), element="O"))'
- say: "H2S energy vs angle 85 90 95 100"
  study: 'report(energy(set_angle(molecule("H2S"), [85, 90, 95, 100])))'
- say: ["Reaction energy for 2 CO + O2 -> 2 CO2.", "Actually I want the free energy, at 500 K.", "in eV"]
  before: 'report(reaction_gibbs_energy(["CO", "O2"], ["CO2"], temperature=500))'
  study: 'report(reaction_gibbs_energy(["CO", "O2"], ["CO2"], temperature=500), unit="eV")'
- say: "When N2O4 falls apart into two NO2 at 350 K, how much does the disorder go up?"
  study: 'report(reaction_entropy(["N2O4"], ["NO2"], temperature=350))'
- say: ["Density of states of bulk silicon.", "It's too spiky. Use an 8x8x8 mesh and broaden by 0.3 eV."]
  before: 'report(density_of_states(crystal("Si")))'
  study: 'method(kpoints=(8,8,8)); report(density_of_states(crystal("Si"), broadening=0.3))'
- say: "In \"my dimer.xyz\", does either water end up with a net charge, and how big is it?"
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Dipole of ammonia in the gas phase, with no solvent at all, in implicit water. One calculation only."
- say: "A collaborator emailed me a geometry in the body of the message, as people do, and says it's the one they used for their Stark measurements. It's H at 0 0 0 and F at 0 0 0.93, in angstrom. Could you tell me the dipole moment at exactly that geometry? I'd like to reply before she goes on holiday."
  study: 'report(dipole(coordinates("2 angstroem\nfree\nH 0 0 0\nF 0 0 0.93")))'
- say: "smiles C=CC#N, dipole + gap"
  study: ['report(single_point(smiles("C=CC#N"), properties=("dipole", "gap")))', 'report(dipole(smiles("C=CC#N"))); report(gap(smiles("C=CC#N")))']
- say: "I've been asked to give a talk to the hydrogenation people, who think in energy diagrams, and I only have until Friday to make the slides. Could you put together the energy profile for CO to formaldehyde to methanol, with H2 as the reference for the added hydrogen? Just the gas phase molecules, no catalyst."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]))'
- say: "Electron mobility in GaAs at 77 K"
- say: "What's the energy penalty for one magnesium atom taking the place of an aluminium atom in the metal? Use 2x2x2 cubic cells."
  study: 'report(substitution_energy(supercell(crystal("Al"), size=(2, 2, 2)), "Mg"))'
- say: ["IR spectrum of methanol please.", "Narrower lines, 4 cm-1, to match the instrument."]
  before: 'report(ir_spectrum(molecule("methanol")))'
  study: 'report(ir_spectrum(molecule("methanol"), line_width=4))'
- say: "bond orders N2O atom by atom"
  study: 'report(bond_orders(molecule("N2O"), by="atom"))'
- say: "How deep is the well that holds the methyl group to the chlorine in chloromethane, measured from the very bottom, with no vibrational correction?"
  study: 'report(bond_dissociation_energy(molecule("chloromethane"), elements="C-Cl"))'
- say: "Can you do the dissociation of ethanol?"
- say: "Our new PhD student is trying to line up the levels in an organic photodiode and keeps quoting numbers from five different papers with five different methods. To get her started with something consistent, would you relax thiophene and then give the HOMO energy, all with B3LYP, in eV? Thanks, you're a star."
  study: 'method(functional="B3LYP"); report(homo(relax(molecule("thiophene"))), unit="eV")'
- say: ["Energy of hydrogen peroxide with the HOOH dihedral at 0, 60, 120 and 180 degrees.", "Put in 90 and 150 as well."]
  before: 'report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 120, 180])))'
  study: 'report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 90, 120, 150, 180])))'
- say: "Pt(111) 3x3, 4 layers, 15 A vacuum. total E"
  study: 'report(energy(surface(crystal("Pt"), miller=(1, 1, 1), size=(3, 3, 4), vacuum=15)))'
- say: "Where does the first empty level of SO2 sit?"
  study: 'report(lumo(molecule("SO2")))'
- say: "For our plasma etch model I need to know what the fragments look like once the feed gas cracks, and the literature is surprisingly vague about how pyramidal CF3 is. Could you take CF4, pull off one fluorine atom and optimise what remains? I only need the structure. Thanks for putting up with me."
  study: ['report(relax(remove_atom(molecule("CF4"), element="F")))', 'report(relax(molecule("CF3")))']
- say: ["Bulk modulus of MgO?", "Redo it with LDA on a 6x6x6 k-grid."]
  before: 'report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))'
  study: ['method(functional="LDA", kpoints=(6,6,6)); report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))', 'method(functional="LDA", kpoints=(6,6,6)); report(equation_of_state(crystal("MgO")))']
- say: "We need the corrosion rate of 316L stainless in seawater at 40 C for a tender. Can you estimate it?"
- say: "S of argon gas 300K 1 atm"
  study: 'report(entropy(molecule("Ar"), temperature=300, pressure="1 atm"))'
- say: "Bands of Bi2Se3 with spin-orbit coupling, I want to see the Dirac cone."
- say: ["Put an oxygen atom in the fcc hollow of a 2x2 three-layer Al(111) slab and give me the adsorption energy.", "Reference it to half an O2 molecule rather than the free atom."]
  before: 'report(adsorption_energy(surface(crystal("Al"), miller=(1, 1, 1), size=(2, 2, 3)), "O", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Al"), miller=(1, 1, 1), size=(2, 2, 3)), "O", site="fcc", half_molecule=True))'
- say: "How easily is the electron cloud of xenon distorted by a static electric field?"
  study: 'report(polarizability(molecule("Xe")))'
- say: "I'm putting together a proposal on deep-UV emitters, and the panel will be mostly engineers, so I only want one small table, with a footnote that DFT underestimates these things. Could you calculate the band gaps of diamond, silicon and MgO, in eV? It goes to the research office on the 14th."
  study: 'report(band_gap(crystal(["diamond", "Si", "MgO"])), unit="eV")'
- say: "NH3 inversion barier cm-1"
  study: 'report(inversion_barrier(molecule("NH3")), unit="cm-1")'
- say: "We finally got the ion trap cold enough to do messenger spectroscopy, after eighteen months of leaks! The first target is protonated formaldehyde, with the proton on the oxygen. Could you give me its harmonic frequencies so that we know where to start scanning the OPO?"
  study: ['report(frequencies(protonate(molecule("formaldehyde"), element="O")))', 'report(frequencies(protonate(molecule("formaldehyde"))))']
- say: "Al total energy, a = 3.95 4.00 4.05 4.10"
  study: ['report(energy(crystal("Al", a=[3.95, 4.00, 4.05, 4.10])))', 'report(energy(set_lattice_constant(crystal("Al"), [3.95, 4.00, 4.05, 4.10])))']
- say: "Put the molecule on the surface and see what happens."
- say: "How much heat is taken up or released in making a mole of acetylene from graphite and hydrogen under standard conditions?"
  study: 'report(formation_enthalpy(molecule("acetylene")))'
- say: ["Mulliken charges for formamide.", "What about in water?"]
  before: 'report(atomic_charges(molecule("formamide")))'
  study: 'method(solvent="water"); report(atomic_charges(molecule("formamide")))'
- say: "Let a methane molecule jiggle about at 500 K for 150 femtoseconds, I'd like to watch."
  study: 'report(molecular_dynamics(molecule("methane"), temperature=500, duration=150))'
- say: "Anharmonic overtones and the Fermi resonance of CO2, please. Harmonic values are no good to me."
- say: ["Band structure of diamond.", "Print the gap too."]
  before: 'report(band_structure(crystal("diamond")))'
  study: 'report(band_structure(crystal("diamond"))); report(band_gap(crystal("diamond")))'
- say: "D0 of N2, eV"
  study: ['report(atomization_enthalpy(molecule("N2"), temperature=0), unit="eV")', 'report(bond_dissociation_enthalpy(molecule("N2"), temperature=0), unit="eV")']
- say: "Our gold nanoparticles come out of the furnace as truncated octahedra, and I'd like to do a Wulff construction to see whether that's just the equilibrium shape. I'll do the geometry myself on the train home. All I need from you is the surface energies of Au(111) and Au(100), with PBEsol."
  study: 'method(functional="PBEsol"); report(surface_energy(crystal("Au"), miller=[(1, 1, 1), (1, 0, 0)]))'
- say: ["Enthalpy of steam at 400 K.", "Make it a table: 400, 600, 800 and 1000 K.", "Give me Cp at those temperatures as well."]
  before: 'report(enthalpy(molecule("water"), temperature=[400, 600, 800, 1000]))'
  study: 'report(enthalpy(molecule("water"), temperature=[400, 600, 800, 1000])); report(heat_capacity(molecule("water"), temperature=[400, 600, 800, 1000]))'
- say: "I'm new to wavelet codes, having spent ten years with plane waves, and I have no feel at all for what grid spacing is sensible. Would you mind stepping the total energy of CO through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3, and stopping once it's stable to 1 mHa? Then I'll stop pestering you."
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "Relax data/slab.xyz, but none of the atoms are allowed to move."
- say: "relax data/slab.xyz, Mg atoms fixed"
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "What shape does hydrogen sulfide settle into? I want how long the bonds are and how bent it is."
  study: ['report(geometry(relax(molecule("H2S"))))', 'report(relax(molecule("H2S")))']
- say: "G of CO gas, 600 K, 0.001 bar"
  study: 'report(gibbs_energy(molecule("CO"), temperature=600, pressure=0.001))'
- say: "How far apart in energy are the paired-spin and parallel-spin forms of methylene, CH2?"
  study: ['report(spin_gap(molecule("CH2")))', 'report(spin_gap(molecule("CH2"), multiplicities=(1, 3)))']
- say: ["Vacancy formation energy in copper, 2x2x2 supercell.", "Do silver rather than copper."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), size=(2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Ag"), size=(2, 2, 2))))'
- say: "What's the superconducting Tc of MgB2?"
- say: "I'm writing the methods section and would like one sentence on how far off we are for a known case, because somebody always asks. The measured ionisation energy of argon is 15.76 eV. Could you compute it and give me calculated minus measured? That's the last thing holding up the draft."
  study: ['report(ionisation_energy(molecule("Ar")) - quantity(15.76, "eV"))', 'report(ionisation_energy(molecule("Ar")) - quantity(15.76, "eV"), unit="eV")']
- say: "The melting point of aluminium oxide, as accurately as you can."
- say: "Acetaldehyde, vinyl alcohol and oxirane all have the same formula. Once each has found its best geometry, which one sits lowest?"
  study: ['report(lowest(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"])))))', 'report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"])))))']
- say: ["Dipole moment of HCl.", "Repeat with hgrid 0.3 and crmult 7, I want to see if it shifts."]
  before: 'report(dipole(molecule("HCl")))'
  study: 'method(hgrid=0.3, crmult=7); report(dipole(molecule("HCl")))'
- say: "I'm trying to decide whether it's legitimate to treat each water as a separate unit in our embedding model, and my supervisor said there's a purity indicator for precisely this. I've put a test case in \"my dimer.xyz\". Could you work out the purity of each of the two molecules? Thanks so much."
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "Ar2 binding curve 3.4 3.6 3.8 4.0 4.4 A, D3, meV"
  study: ['method(dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.4, 3.6, 3.8, 4.0, 4.4])), unit="meV")', 'method(dispersion="d3"); report(binding_energy(molecule("Ar2"), distance=[3.4, 3.6, 3.8, 4.0, 4.4]), unit="meV")']
- say: ["Rotation barrier of ethane.", "Keep it rigid, no relaxing along the way, and use kJ/mol."]
  before: 'report(rotation_barrier(molecule("ethane")))'
  study: 'report(rotation_barrier(molecule("ethane"), relax=False), unit="kJ/mol")'
- say: "Next week we start dosing CO onto copper in the new chamber, and I'd like a picture of the adsorbed geometry for the lab book, mainly to see how high the carbon sits. Please put CO on a top site of Cu(100), carbon down, on a 2x2 slab with three layers, and relax it. I don't need the energetics yet."
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="top", down="C")))'
- say: "With no solvent around, how much free energy does it take for acetic acid to give up its proton?"
  study: 'report(gas_phase_acidity(molecule("acetic acid")))'
- say: "Get me the CCSD(T) binding energy of the water dimer as a benchmark."
- say: "deprotonate formic acid + optimise"
  study: 'report(relax(deprotonate(molecule("formic acid"))))'
- say: ["Ionisation energies of CO, N2, O2 and NO.", "Sort them, highest first."]
  before: 'report(ionisation_energy(molecule(["CO", "N2", "O2", "NO"])))'
  study: 'report(ranked(ionisation_energy(molecule(["CO", "N2", "O2", "NO"])), descending=True))'
- say: "How many electron states does bulk copper have at each energy around the Fermi level? A curve would be ideal."
  study: 'report(density_of_states(crystal("Cu")))'
- say: "The company that funds our fuel cell work wants to know if they can crack ammonia on site using waste heat, and they'd like an answer before the board meets. As a first pass, could you give me the Gibbs energy change for 2 NH3 -> N2 + 3 H2 at 400, 600 and 800 K, in kJ/mol? Ideal gases are fine."
  study: 'report(reaction_gibbs_energy(["NH3"], ["N2", "H2"], temperature=[400, 600, 800]), unit="kJ/mol")'
- say: "WF Cu 111 vs 100 vs 110"
  study: 'report(work_function(surface(crystal("Cu"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)])))'
- say: "Where would the HCl stretch turn up if the hydrogen were the heavy kind, mass two?"
  study: 'report(frequencies(set_isotope(molecule("HCl"), "D")))'
- say: "We implanted a silicon wafer rather too enthusiastically, and the RBS suggests it's full of point defects. I'd like to show at the project meeting how the neighbours move in around a missing atom. Could you take a 2x2x2 silicon supercell, remove one atom and relax the positions? Only the structure for now."
  study: 'report(relax(vacancy(supercell(crystal("Si"), size=(2, 2, 2)))))'
- say: ["Proton affinity of ammonia.", "And methylamine alongside it, both in kJ/mol."]
  before: 'report(proton_affinity(molecule("ammonia")))'
  study: 'report(proton_affinity(molecule(["ammonia", "methylamine"])), unit="kJ/mol")'
- say: "I need the frequency-dependent dielectric function of silicon from 1 to 6 eV for my ellipsometry fit."
- say: ["Relax the unit cell of silicon.", "Now under 5 GPa.", "Make that 10."]
  before: 'report(relax_cell(crystal("Si"), external_pressure="5 GPa"))'
  study: 'report(relax_cell(crystal("Si"), external_pressure="10 GPa"))'
- say: "Lattice constant of the alloy we talked about at coffee."
- say: "Does a nitrogen molecule stick on top of an atom of Pt(111), and how firmly? Use a 2x2 slab, three layers."
  study: 'report(adsorption_energy(surface(crystal("Pt"), miller=(1, 1, 1), size=(2, 2, 3)), "N2", site="top"))'
- say: "benzene, one H -> F, relax, dipole"
  study: ['report(dipole(relax(substitute(molecule("benzene"), "F", element="H"))))', 'report(dipole(relax(molecule("fluorobenzene"))))']
- say: "In our matrix isolation experiment we bombard acetylene with hydrogen atoms, and a few new bands grow in that I suspect belong to the radical adduct. It would make my month if they did. Could you add one H atom to a carbon of acetylene and calculate the IR intensities of the product?"
  study: ['report(ir_intensities(add_atom(molecule("acetylene"), "H", element="C")))', 'report(ir_intensities(add_atom(molecule("acetylene"), "H")))']
- say: "NiO with DFT+U, U = 6 eV on the nickel d states, band gap please."
- say: ["Write a cube of the HOMO of ethylene.", "Oops, I meant the LUMO."]
  before: 'report(orbital_cube(molecule("ethylene"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("ethylene"), orbital="LUMO"))'
- say: "Hope the cluster's behaving today. We're screening replacements for SF6 in switchgear, and as a crude first filter my boss wants the molecules with the lowest-lying empty orbital. Out of CF4, CO2, N2O, SO2 and NF3, could you give me just the two with the lowest LUMO?"
  study: 'report(best(lumo(molecule(["CF4", "CO2", "N2O", "SO2", "NF3"])), count=2))'
- say: "How much heat has to go in to snap the O-O bond in hydrogen peroxide at room temperature, the way the bond strength tables list it?"
  study: 'report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"))'
- say: "H2O+ freqs"
  study: ['report(frequencies(molecule("water", charge=1)))', 'report(frequencies(set_state(molecule("water"), charge=1)))', 'report(frequencies(molecule("H2O+")))']
- say: "Butane can twist into several shapes. What fraction of the gas is in each at 300 K?"
  study: 'report(conformer_ranking(molecule("butane"), temperature=300))'
- say: "frames of *.xyz in this folder -> dipole each"
  study: 'report(dipole(structures("*.xyz")))'
- say: "Carbon, please, the usual numbers."
- say: ["Solvation energy of methanol in water.", "Try ethanol as the solvent instead."]
  before: 'report(solvation_energy(molecule("methanol"), solvent="water"))'
  study: 'report(solvation_energy(molecule("methanol"), solvent="ethanol"))'
- say: "The device group keeps asking me how sensitive germanium is to lattice mismatch, and I keep telling them it's complicated. Let's at least give them the simple isotropic case before their tape-out. Could you tabulate the band gap of Ge with the lattice strained by -2, -1, 0, 1 and 2 percent in all three directions?"
  study: 'report(band_gap(strained(crystal("Ge"), strain=[-2, -1, 0, 1, 2])))'
- say: ["Atomisation energy of CO2.", "Show LDA, PBE and B3LYP side by side."]
  before: 'report(atomization_energy(molecule("CO2")))'
  study: 'method(functional=["LDA", "PBE", "B3LYP"]); report(atomization_energy(molecule("CO2")))'
- say: "We photolyse methyl bromide in the velocity map imaging setup, and I'm assembling an energy balance for the fragments in my own notebook. I have the parent already. Could you split CH3Br at the C-Br bond and give me the total energy of each of the two radicals, just as they come, unrelaxed? Ta."
  study: 'report(energy(break_bond(molecule("CH3Br"), elements="C-Br")))'
- say: "Show me what an FTIR would record for a cell full of nitrous oxide. Never mind the rotational structure."
  study: 'report(ir_spectrum(molecule("N2O")))'
- say: "Sticking coefficient of O2 on Al(111) as a function of beam energy?"
- say: "bcc Na lattice const 10x10x10 kpts"
  study: ['method(kpoints=(10,10,10)); report(lattice_constant(crystal("Na")))', 'method(kpoints=(10,10,10)); report(lattice_constant(crystal("Na", lattice="bcc")))']
- say: "Give me the surface energy of gold, the (0 0 0) face."
- say: "One more for the hydrogen bonding chapter and then I promise I'm finished. I've got the binding energy already, but my examiner is fond of fragment pictures. For \"my dimer.xyz\", could you take the first water as the target and report its fragment interaction and Coulomb energies with the other one?"
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "How high is the pass between acetonitrile and methyl isocyanide on the easiest route, starting from the isocyanide?"
  study: 'report(neb(molecule("methyl isocyanide"), molecule("acetonitrile")))'
- say: ["Forces on the atoms in water.xyz.", "Those look big. Just optimise it instead, with PBE0."]
  before: 'report(forces(structure("water.xyz")))'
  study: 'method(functional="PBE0"); report(relax(structure("water.xyz")))'
- say: "fragment analysis, water dimer"
  study: 'report(fragment_analysis(molecule("water dimer")))'
- say: "Is a DFT calculation on glycine enough to tell me its CD spectrum? If so, go ahead and plot it."
- say: "Going by electronic energies alone, how far downhill is it when ozone and nitric oxide turn into NO2 and O2?"
  study: 'report(reaction_energy(["ozone", "NO"], ["NO2", "O2"]))'
- say: "We're about to search for ethylene glycol with the chirped-pulse spectrometer, and the line strengths go as the dipole squared, so I'd like to know what we're in for before spending a night averaging. Could you generate its conformers, relax them, and give me the dipole moment of whichever is lowest in energy?"
  study: 'report(dipole(lowest(energy(relax(conformers("ethylene glycol"))))))'
- say: ["Band gap of AlP.", "Use a lattice constant of 5.46 angstrom, that's what our XRD gives."]
  before: 'report(band_gap(crystal("AlP")))'
  study: ['report(band_gap(crystal("AlP", a=5.46)))', 'report(band_gap(set_lattice_constant(crystal("AlP"), 5.46)))']
- say: "Reaction enthalpy for methane going to ammonia, nothing else in or out."
- say: "I had a slightly embarrassing moment in a seminar when someone asked whether my silicon bands were at the experimental or the theoretical lattice constant, and I didn't know. Let's do it properly this time. Find the equilibrium lattice constant of Si first, then calculate the band structure at that value. Thanks!"
  study: ['report(band_structure(crystal("Si", a=lattice_constant(crystal("Si")))))', 'report(band_structure(set_lattice_constant(crystal("Si"), lattice_constant(crystal("Si")))))', 'report(lattice_constant(crystal("Si"))); report(band_structure(crystal("Si", a=lattice_constant(crystal("Si")))))']
- say: ["Entropy change for methane plus steam going to CO and hydrogen.", "At reformer conditions, 1100 K and 25 bar."]
  before: 'report(reaction_entropy(["methane", "water"], ["CO", "H2"]))'
  study: 'report(reaction_entropy(["methane", "water"], ["CO", "H2"], temperature=1100, pressure=25))'
- say: "I'd like a 3D map, as a file I can open in VMD, of where the unpaired electron lives in the methyl radical: up minus down."
  study: 'report(density_cube(molecule("CH3"), spin_density=True))'
- say: "atomisation enthalpy ethane 298 K kJ/mol"
  study: ['report(atomization_enthalpy(molecule("ethane"), temperature=298), unit="kJ/mol")', 'report(atomization_enthalpy(molecule("ethane")), unit="kJ/mol")']
- say: "Hi, I started in the group last week and my supervisor said I should warm up with something small before touching the real project. Could you optimise formaldehyde and tell me its dipole moment at the optimised geometry? I'd like to show her something on Friday. Thanks a lot!"
  study: ['report(dipole(relax(molecule("formaldehyde"))))', 'report(relax(molecule("formaldehyde"))); report(dipole(relax(molecule("formaldehyde"))))']
- say: "How much does it cost to pull one electron off H2S if the nuclei have no time to move?"
  study: 'report(ionisation_energy(molecule("H2S")))'
- say: "ge bands, pbesol"
  study: 'method(functional="PBEsol"); report(band_structure(crystal("Ge")))'
- say: ["Can I have the HOMO-LUMO gap of furan?", "Thanks. And if we use the thiophene instead?"]
  before: 'report(gap(molecule("furan")))'
  study: 'report(gap(molecule("thiophene")))'
- say: "I need the UV-vis absorption spectrum of azobenzene, first ten singlets with oscillator strengths."
- say: "PH3 umbrella barrier kcal/mol"
  study: 'report(inversion_barrier(molecule("PH3")), unit="kcal/mol")'
- say: "Dear LARA, I hope you are fine. I am writing the third chapter of my thesis, about corrosion, and the professor asked me one reference value for the clean metal. Please can you calculate the work function of the Cu(111) surface, with a slab of 6 layers? Thank you in advance for your kind help."
  study: ['report(work_function(surface(crystal("Cu"), (1, 1, 1), layers=6)))', 'report(work_function(surface(crystal("Cu"), (1, 1, 1), (1, 1, 6))))']
- say: "Could you run the usual stuff on pyrrole for me"
- say: "How hard is diamond to squeeze? I mean uniformly from all sides, the number people quote in GPa."
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"), unit="GPa")', 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))', 'report(equation_of_state(crystal("diamond")))']
- say: ["Please calculate the atomization energy of acetylene.", "sorry, my table is all in kJ/mol, can you give it in that"]
  before: 'report(atomization_energy(molecule("acetylene")))'
  study: 'report(atomization_energy(molecule("acetylene")), unit="kJ/mol")'
- say: ["vibrational frequencies of methane please", "Now swap all four hydrogens for deuterium."]
  before: 'report(frequencies(molecule("methane")))'
  study: 'report(frequencies(set_isotope(molecule("methane"), "D", every=True)))'
- say: "CCSD(T)/aug-cc-pVTZ interaction energy for the water dimer, please."
- say: "We had a long argument over lunch about whether the textbook number for ethane is something plain DFT gets right, and there is now a bottle of wine riding on it. Would you work out the barrier to rotation about the C-C bond, in kcal/mol? No hurry, the loser isn't paying until next week."
  study: ['report(rotation_barrier(molecule("ethane")), unit="kcal/mol")', 'report(rotation_barrier(molecule("ethane"), elements="C-C"), unit="kcal/mol")']
- say: "mulliken chgs formamide"
  study: 'report(atomic_charges(molecule("formamide")))'
- say: "What's the band gap? Use PBE0."
- say: "At which wavenumbers would SO2 soak up infrared light, and how strongly at each one?"
  study: ['report(ir_intensities(molecule("SO2")))', 'report(ir_spectrum(molecule("SO2")))']
- say: "Good morning. I teach second-year physical chemistry and tomorrow's lecture is on why the Haber process is run the way it is. I would like a computed figure to put next to the tabulated one: the Gibbs energy of reaction for N2 + 3 H2 -> 2 NH3 at 700 K, in kJ/mol. Much obliged."
  study: ['report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700), unit="kJ/mol")', 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], coefficients=[1, 3, 2], temperature=700), unit="kJ/mol")']
- say: ["What lattice parameter do you get for aluminium?", "hmm ok, try LDA", "and go to an 8x8x8 k mesh"]
  before: 'method(functional="LDA"); report(lattice_constant(crystal("Al")))'
  study: 'method(functional="LDA", kpoints=(8,8,8)); report(lattice_constant(crystal("Al")))'
- say: "ZPE CH3OH, kJ/mol"
  study: 'report(zero_point_energy(molecule("methanol")), unit="kJ/mol")'
- say: "Neutral water molecule as a doublet, total energy please."
- say: ["dipole moment of acetonitrile", "what happens to it in implicit water?"]
  before: 'report(dipole(molecule("acetonitrile")))'
  study: 'method(solvent="water"); report(dipole(molecule("acetonitrile")))'
- say: "O2 singlet-triplet splitting b3lyp"
  study: 'method(functional="B3LYP"); report(spin_gap(molecule("O2")))'
- say: "I want to know how easily the electron cloud of CS2 gets distorted by a static electric field."
  study: 'report(polarizability(molecule("CS2")))'
- say: "A former postdoc left us data/slab.xyz with no notes whatsoever, and I honestly can't tell whether it was ever optimised. Before I build anything on top of it, could you just compute the forces on the atoms as they stand? Please don't move anything."
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "What is the energy price of one missing atom in a 2x2x2 supercell of copper?"
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
- say: "13C and 1H NMR shifts for ethyl acetate, referenced to TMS"
- say: "I'm putting together a poster for the department's open day and I want a nice picture that school kids can look at. Could you make cube files of the HOMO and the LUMO of benzene? I'll render them myself in VMD, the printing deadline is Wednesday noon."
  study: 'report(orbital_cube(molecule("benzene"), orbital=["HOMO", "LUMO"]))'
- say: ["Optimise the geometry of ozone.", "Great, give me the harmonic frequencies too."]
  before: 'report(relax(molecule("ozone")))'
  study: ['report(relax(molecule("ozone"))); report(frequencies(relax(molecule("ozone"))))', 'report(relax(molecule("ozone"))); report(frequencies(molecule("ozone")))']
- say: "Sorry to bother you again, the mass spec people downstairs keep seeing a strong MH+ peak and asked me if that's reasonable. I said I'd get them a number by the end of the day. What's the proton affinity of methylamine? They think in kJ/mol."
  study: 'report(proton_affinity(molecule("methylamine")), unit="kJ/mol")'
- say: "Of HF, HCl and HBr, which molecule is the most polar?"
  study: ['report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))', 'report(ranked(dipole(molecule(["HF", "HCl", "HBr"])), descending=True))', 'report(dipole(molecule(["HF", "HCl", "HBr"])))']
- say: ["Run MD on ammonia at 300 K for 200 fs.", "Nothing much happens. Heat it to 900 K."]
  before: 'report(molecular_dynamics(molecule("ammonia"), temperature=300, duration=200))'
  study: 'report(molecular_dynamics(molecule("ammonia"), temperature=900, duration=200))'
- say: "Cp N2O 300/500/800 K"
  study: 'report(heat_capacity(molecule("N2O"), temperature=[300, 500, 800]))'
- say: "Please relax ethanol fully, but none of the atoms are allowed to move from where they are."
- say: "Referee 2 is, as ever, unhappy, and this time claims our grid is too coarse. To put it to rest, take the total energy of CO through hgrid 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where it is converged to within 1 mHa. The rebuttal goes out on Monday."
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: ["surface energy of Ag(100)", "put the 110 and 111 faces next to it as well"]
  before: 'report(surface_energy(crystal("Ag"), miller=(1, 0, 0)))'
  study: 'report(surface_energy(crystal("Ag"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
- say: "LiF gap, hgrid .35, 4x4x4 kpts, rocksalt bulk"
  study: ['method(hgrid=0.35, kpoints=(4,4,4)); report(band_gap(crystal("LiF")))', 'method(hgrid=0.35, kpoints=(4,4,4)); report(band_gap(crystal("LiF", lattice="rocksalt")))']
- say: "How much heat comes out when one mole of propane burns completely to CO2 and steam?"
  study: 'report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))'
- say: "phonon dispersion GaAs along G-X-L"
- say: "Hello! I am a master student from Brazil and I work with biofuels. My advisor said me that butanol has many shapes and I cannot only use the first one I draw. Could you find the conformers of 1-butanol and rank them, with their populations at 350 K? Thank you very much, this helps a lot."
  study: 'report(conformer_ranking(molecule("1-butanol"), temperature=350))'
- say: ["Ionization energy of ammonia, in eV.", "That's the vertical one, right? I actually need adiabatic."]
  before: 'report(ionisation_energy(molecule("ammonia")), unit="eV")'
  study: 'report(ionisation_energy(molecule("ammonia"), relax=True), unit="eV")'
- say: "dHf ketene gas"
  study: 'report(formation_enthalpy(molecule("ketene")))'
- say: "Our surface science collaborators in Aarhus have STM images they can't interpret and we have a call with them on Thursday. As a first stab, could you get the adsorption energy of CO on Pt(111) at the top and the bridge site? A 2x2 slab, four layers thick with the bottom two frozen, will do. RPBE, please."
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1), (2, 2, 4), fixed_layers=2), "CO", site=["top", "bridge"]))'
- say: ["Binding energy of the methane dimer with the two molecules 3.8 angstrom apart.", "oops I forgot dispersion, switch on D3"]
  before: 'report(binding_energy(dimer("methane", distance=3.8)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("methane", distance=3.8)))'
- say: "I'd like a file I can open in VESTA to see where the unpaired electron sits in the allyl radical."
  study: ['report(density_cube(molecule("allyl radical"), spin_density=True))', 'report(orbital_cube(molecule("allyl radical"), orbital="HOMO"))']
- say: "Can you do ZnO with HSE06? I need the gap."
- say: "opt water.xyz blyp"
  study: 'method(functional="BLYP"); report(relax(structure("water.xyz")))'
- say: "Which of these two is more stable?"
- say: "N2 scan 1.0 to 1.2 A step 0.05, energies"
  study: 'report(energy(set_distance(molecule("N2"), [1.0, 1.05, 1.1, 1.15, 1.2])))'
- say: "By how much is acetone stabilised when it goes from vacuum into water?"
  study: ['report(solvation_energy(molecule("acetone"), solvent="water"))', 'method(solvent="water"); report(solvation_energy(molecule("acetone")))']
- say: "I've been building a kinetic model for peroxide decomposition and the two databases I rely on disagree with each other, which is annoying. Could you compute the O-O bond dissociation enthalpy of hydrogen peroxide so I have a tie-breaker? kcal/mol if you can, it's an old Chemkin file."
  study: 'report(bond_dissociation_enthalpy(molecule("H2O2"), elements="O-O"), unit="kcal/mol")'
- say: ["entropy of gaseous ethylene at 400 K", "at 5 atm please"]
  before: 'report(entropy(molecule("ethylene"), temperature=400))'
  study: 'report(entropy(molecule("ethylene"), temperature=400, pressure="5 atm"))'
- say: "Hi, experimentalist here, so forgive me if I say this wrong. We measured valence band photoemission on our magnesium oxide crystals last month and I'd love a calculated density of states of bulk MgO to plot underneath. A broadening of 0.3 eV would be about our resolution."
  study: ['report(density_of_states(crystal("MgO"), broadening=0.3))', 'report(density_of_states(crystal("MgO"), broadening="0.3 eV"))']
- say: ["What's the LUMO energy of acrolein?", "HOMO as well"]
  before: 'report(lumo(molecule("acrolein")))'
  study: ['report(lumo(molecule("acrolein"))); report(homo(molecule("acrolein")))', 'report(single_point(molecule("acrolein"), properties=("lumo", "homo")))']
- say: "In the gas phase, how much free energy does formic acid need for giving away its proton?"
  study: 'report(gas_phase_acidity(molecule("formic acid")))'
- say: "hcp Ti relax cell"
  study: ['report(relax_cell(crystal("Ti")))', 'report(relax_cell(crystal("Ti", lattice="hcp")))']
- say: "Is the carbon-oxygen link in carbon monoxide more like a double or a triple bond? Put a number on it."
  study: 'report(bond_orders(molecule("CO"), by="atom"))'
- say: "dipole of smiles CC(=O)N(C)C"
  study: 'report(dipole(smiles("CC(=O)N(C)C")))'
- say: "I'm drafting the preliminary results section of a proposal on light alloys, due at the end of the month, and I need one number to show that we can do this sort of thing. Take a 2x2x2 supercell of aluminium, swap one Al for Si, and give me the substitution energy in eV. That's all for now."
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Si"), unit="eV")'
- say: "Geometry optimisation of C3H6O please"
- say: ["band gap of silicon", "now stretch the lattice by 2% and repeat"]
  before: 'report(band_gap(crystal("Si")))'
  study: 'report(band_gap(strained(crystal("Si"), strain=2)))'
- say: "Raman spectrum of CCl4 with the activities, 532 nm laser"
- say: "So I spent all of yesterday trying to explain halogen bonding to our new student with hand-waving and it didn't land. I think a picture would. Can you write out the electrostatic potential of CF3Cl as a cube file, so I can show him the sigma hole?"
  study: 'report(potential_cube(molecule("CF3Cl")))'
- say: ["Reaction energy for ethylene + H2 giving ethane", "I should compare with calorimetry, so make that the enthalpy of reaction", "and in kcal/mol"]
  before: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_enthalpy(["ethylene", "H2"], ["ethane"]), unit="kcal/mol")'
- say: "KS eigenvalues N2, ev"
  study: 'report(orbital_energies(molecule("N2")), unit="eV")'
- say: "How big does the cubic cell of rock salt want to be, if you let DFT choose?"
  study: ['report(lattice_constant(crystal("NaCl")))', 'report(relax_cell(crystal("NaCl")))', 'report(equation_of_state(crystal("NaCl")))']
- say: "Calculate the dipole of methanol in vacuum, with the implicit water switched on. One single calculation, not two."
- say: "Even at absolute zero the ammonia molecule keeps jiggling. How much energy is stored in that motion?"
  study: 'report(zero_point_energy(molecule("ammonia")))'
- say: ["total energy of water.xyz", "repeat with LDA, PBE and PBE0 so I can see them side by side"]
  before: 'report(energy(structure("water.xyz")))'
  study: 'method(functional=["LDA", "PBE", "PBE0"]); report(energy(structure("water.xyz")))'
- say: "I'm fitting a torsion term for our in-house force field and the old parameters are clearly rubbish. Could you give me single-point energies of hydrogen peroxide with the H-O-O-H dihedral at 0, 60, 120 and 180 degrees? Keep everything else rigid, I'll do the fit myself tonight."
  study: ['report(energy(set_dihedral(molecule("H2O2"), [0, 60, 120, 180])))', 'report(energy(set_dihedral(molecule("H2O2"), [0, 60, 120, 180], elements="H-O-O-H")))']
- say: "Dear colleague, we are preparing high pressure experiment in diamond anvil cell for the beamtime of next month, and we use MgO as the pressure marker. It would be very useful to know the relaxed cell of MgO under 30 GPa. Could you kindly calculate it? Best regards from Grenoble."
  study: ['report(relax_cell(crystal("MgO"), external_pressure=30))', 'report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))']
- say: "polarizabilty Ar atom pbe0"
  study: 'method(functional="PBE0"); report(polarizability(molecule("Ar")))'
- say: ["IR spectrum of formaldehyde", "The peaks are too sharp compared to our FTIR, use a 30 cm-1 linewidth."]
  before: 'report(ir_spectrum(molecule("formaldehyde")))'
  study: 'report(ir_spectrum(molecule("formaldehyde"), line_width=30))'
- say: "What would it take to rip SiH4 completely apart into one silicon and four hydrogen atoms? Electronic energy only."
  study: 'report(atomization_energy(molecule("SiH4")))'
- say: ["What is the gas-phase acidity of methanol?", "Do ethanol and phenol too, all three in one table."]
  before: 'report(gas_phase_acidity(molecule("methanol")))'
  study: 'report(gas_phase_acidity(molecule(["methanol", "ethanol", "phenol"])))'
- say: "EOS bcc W"
  study: ['report(equation_of_state(crystal("W")))', 'report(equation_of_state(crystal("W", lattice="bcc")))']
- say: "I have a small screening job and not much patience left today. We're looking for polar additives for an electrolyte, and my shortlist is acetonitrile, acetone, dimethyl ether, methanol and formamide. Work out the dipole moments and only show me the ones above 2.5 Debye. Cheers."
  study: 'report(within(dipole(molecule(["acetonitrile", "acetone", "dimethyl ether", "methanol", "formamide"])), above="2.5 Debye"))'
- say: "I need the adsorption energy on Au(111)."
- say: "If I shine light on a clean Ag(100) face, what is the smallest photon energy that kicks electrons out?"
  study: 'report(work_function(surface(crystal("Ag"), (1, 0, 0))))'
- say: "G0W0 quasiparticle gap of diamond on top of PBE"
- say: "Does any charge leak from one water to the other in \"my dimer.xyz\"? I'd like the net amount on each molecule."
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: ["Relax data/slab.xyz", "wait, keep all the Mg atoms frozen while you do it"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "Hey, quick favour. I'm marking lab reports on the HCl rovibrational experiment and half the class got the isotope shift backwards, so I want a worked answer to hand out. Could you compute the harmonic frequency of HCl with the hydrogen replaced by deuterium? I already have the normal one."
  study: ['report(frequencies(set_isotope(molecule("HCl"), "D")))', 'report(frequencies(set_isotope(molecule("HCl"), "D", every=True)))']
- say: "CH3Cl C-Cl De (no zpe) in eV"
  study: 'report(bond_dissociation_energy(molecule("CH3Cl"), elements="C-Cl"), unit="eV")'
- say: "dS rxn 2 NO2 -> N2O4"
  study: ['report(reaction_entropy(["NO2"], ["N2O4"]))', 'report(reaction_entropy(["NO2"], ["N2O4"], coefficients=[2, 1]))']
- say: "I'm retired now but still tinker, and I've been rereading Walsh's papers from the fifties with great pleasure. I wonder if you would indulge me with the total energy of H2S at bond angles of 85, 90, 95, 100 and 105 degrees. Hartree-Fock, for old times' sake."
  study: 'method(functional="HF"); report(energy(set_angle(molecule("H2S"), [85, 90, 95, 100, 105])))'
- say: ["proton affinity of water", "no sorry, I meant pyridine", "with B3LYP"]
  before: 'report(proton_affinity(molecule("pyridine")))'
  study: 'method(functional="B3LYP"); report(proton_affinity(molecule("pyridine")))'
- say: "Same as what Marta ran last week, but with her other settings."
- say: "Will CO and steam turn into CO2 and hydrogen on their own at 900 K, thermodynamically speaking?"
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=900))'
- say: "Can GaAs emit light without help of a phonon? I want to know if the conduction minimum is at same k as the valence maximum, and how far above."
  study: 'report(band_gap(crystal("GaAs")))'
- say: "valence density cube urea"
  study: 'report(density_cube(molecule("urea")))'
- say: "NiO with DFT+U, U = 6 eV on the Ni d states, show me the DOS"
- say: ["electron affinity of the CN radical", "Anions need room. Redo it with crmult 8."]
  before: 'report(electron_affinity(molecule("CN")))'
  study: 'method(crmult=8); report(electron_affinity(molecule("CN")))'
- say: "For the introduction of our pi-stacking paper I'd like to have our own curve rather than borrow someone's figure. Could you stack two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 angstrom and give the binding energy at each, with the D3 correction? Coauthors want the draft by the weekend, naturally."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])))'
- say: "I just got water.xyz from a classmate and our numbers for the homework don't agree, so I suspect we aren't even using the same structure. No need to run any DFT, could you simply read off the interatomic distances in that file? Thanks, you're saving my evening."
  study: ['report(measure(structure("water.xyz"), measures="distances"))', 'report(measure(structure("water.xyz")))', 'report(geometry(structure("water.xyz")))']
- say: "How many joules does it take to warm a mole of SF6 gas by one kelvin at constant pressure, around 350 K?"
  study: 'report(heat_capacity(molecule("SF6"), temperature=350))'
- say: "Reaction enthalpy of methane + O2 -> ammonia + water"
- say: "NH4+ opt"
  study: ['report(relax(molecule("NH4+")))', 'report(relax(protonate(molecule("ammonia"))))']
- say: ["Rotation barrier of methanol around the C-O bond.", "Can you do it as a rigid scan, without relaxing at every angle?"]
  before: 'report(rotation_barrier(molecule("methanol"), elements="C-O"))'
  study: 'report(rotation_barrier(molecule("methanol"), elements="C-O", relax=False))'
- say: "G of CO2 at 600K 10 bar"
  study: ['report(gibbs_energy(molecule("CO2"), temperature=600, pressure="10 bar"))', 'report(gibbs_energy(molecule("CO2"), temperature=600, pressure=10))']
- say: ["Give me the total energy of the optimised formic acid molecule.", "Now take the acidic proton off, optimise that, and give me its energy instead."]
  before: 'report(energy(relax(molecule("formic acid"))))'
  study: ['report(energy(relax(deprotonate(molecule("formic acid")))))', 'report(energy(relax(deprotonate(relax(molecule("formic acid"))))))', 'report(energy(relax(molecule("formate"))))']
- say: "What does it cost, per unit area, to expose fresh (100) faces by cleaving a MgO crystal?"
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0)))'
- say: "Hi there, I'm a chemical engineer and I am missing one entry for a flowsheet of a methanol plant. Our property package extrapolates badly up there, so I'd rather have a first-principles value: Gibbs energy of formation of methanol vapour at 520 K, in kJ/mol. The design review is Tuesday."
  study: 'report(formation_gibbs_energy(molecule("methanol"), temperature=520), unit="kJ/mol")'
- say: "What's the electrical conductivity of copper at room temperature? Use a dense k mesh."
- say: "bond energy in ethanol"
- say: "Please excuse my English. I study the isomers for exam of organic chemistry and the book says only that one is more stable, without numbers. Can you optimize acetaldehyde, vinyl alcohol and oxirane, and put them in order from lowest energy to highest? I will be very grateful."
  study: 'report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"])))))'
- say: "sp on pyridine: dipole + gap"
  study: ['report(single_point(molecule("pyridine"), properties=("dipole", "gap")))', 'report(dipole(molecule("pyridine"))); report(gap(molecule("pyridine")))']
- say: "NF3 is a pyramid. How high is the hill it must climb to turn itself inside out?"
  study: 'report(inversion_barrier(molecule("NF3")))'
- say: ["H atom on Cu(100), adsorption energy at the hollow site", "and on the bridge site instead?"]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "H", site="hollow"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "H", site="bridge"))'
- say: "I'm assembling a little benchmark for a methods course, and the students need to see that thermal corrections aren't negligible. They've already done the bare electronic part by themselves. Could you supply the atomization enthalpy of ethane at 298.15 K, in kcal/mol, for the answer sheet?"
  study: ['report(atomization_enthalpy(molecule("ethane"), temperature=298.15), unit="kcal/mol")', 'report(atomization_enthalpy(molecule("ethane")), unit="kcal/mol")']
- say: "Hi! I have a group meeting at 3 and I promised I'd bring some results on caffeine. Anything that looks good on a slide really, you know better than me. Thanks!!"
- say: "Which atoms in acetic acid are electron-rich and which are electron-poor? One number per atom is enough."
  study: 'report(atomic_charges(molecule("acetic acid")))'
- say: ["energy of bulk silicon with a = 5.43", "do 5.35, 5.40, 5.45 and 5.50 instead", "now fit those to Birch-Murnaghan"]
  before: 'report(energy(crystal("Si", a=[5.35, 5.40, 5.45, 5.50])))'
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.35, 5.40, 5.45, 5.50]))))', 'report(birch_murnaghan(energy(set_lattice_constant(crystal("Si"), [5.35, 5.40, 5.45, 5.50]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.35, 5.40, 5.45, 5.50]))']
- say: "md H2O2 500K 400 steps dt 0.5fs"
  study: 'report(molecular_dynamics(molecule("H2O2"), temperature=500, steps=400, timestep=0.5))'
- say: "Optimise toluene with M06-2X."
- say: "Which spin state does methylene, CH2, prefer, singlet or triplet, and by how much?"
  study: ['report(spin_gap(molecule("CH2")))', 'report(spin_gap(molecule("CH2"), multiplicities=(1, 3)))', 'report(spin_gap(molecule("CH2"), multiplicities=(3, 1)))']
- say: ["solvation energy of aniline in water", "We changed solvent in the lab, it's ethanol now."]
  before: 'report(solvation_energy(molecule("aniline"), solvent="water"))'
  study: ['report(solvation_energy(molecule("aniline"), solvent="ethanol"))', 'method(solvent="ethanol"); report(solvation_energy(molecule("aniline")))']
- say: "I am trying to reproduce a table from a 1998 paper, whose authors helpfully printed their coordinates and nothing else. Here they are in angstrom:\nLi 0 0 0\nH 0 0 1.595\nCould you give me the dipole moment at exactly this geometry, with LDA like they used? Many thanks."
  study: ['method(functional="LDA"); report(dipole(coordinates("Li 0 0 0\nH 0 0 1.595")))', 'method(functional="LDA"); report(dipole(coordinates("2 angstroem\nfree\nLi 0 0 0\nH 0 0 1.595")))']
- say: "vert IP CO, N2, NO in eV"
  study: 'report(ionisation_energy(molecule(["CO", "N2", "NO"])), unit="eV")'
- say: ["Standard enthalpy of formation of nitric oxide?", "Add the Gibbs energy of formation as well, please."]
  before: 'report(formation_enthalpy(molecule("NO")))'
  study: 'report(formation_enthalpy(molecule("NO"))); report(formation_gibbs_energy(molecule("NO")))'
- say: "Heat capacity of argon at minus 50 kelvin"
- say: "Our catalysis review needs a simple energy diagram and the one we wanted to reuse is stuck in copyright limbo. Could you do the energy profile for stepwise hydrogenation going CO, formaldehyde, methanol, using H2 as the reference for the extra hydrogens? In eV, as the other panels are."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]), unit="eV")'
- say: "What shape does ClF3 settle into when you let the atoms go where they like?"
  study: 'report(relax(molecule("ClF3")))'
- say: "Show me how the electron energies in aluminium vary with k between the high-symmetry points."
  study: 'report(band_structure(crystal("Al")))'
- say: "This might be a silly one, but I'm new to the fragment tools and would like to try them on something tiny before I go anywhere near my protein. In \"my dimer.xyz\", take the first water as the target and list its interactions with the other fragments. I only want to see what the output looks like."
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "freqs"
- say: "homo naphtalene hgrid 0.4"
  study: 'method(hgrid=0.4); report(homo(molecule("naphthalene")))'
- say: ["polarisability of methane", "same for silane and germane, keep methane in the table", "which one's largest? just show that"]
  before: 'report(polarizability(molecule(["methane", "silane", "germane"])))'
  study: 'report(highest(polarizability(molecule(["methane", "silane", "germane"]))))'
- say: "Bi2Se3 band structure including spin-orbit coupling, and the Z2 invariant if you can"
- say: "Morning! We're modelling a hydrogen arc jet and I need to convince my boss that the gas is mostly atoms in the hot zone. Could you get the Gibbs free energy of atomization of H2 at 3000, 4000 and 5000 K? He's only in until lunchtime, so sooner is better."
  study: 'report(atomization_gibbs_energy(molecule("H2"), temperature=[3000, 4000, 5000]))'
- say: ["Write the HOMO of butadiene to a cube file.", "my mistake, it's the LUMO I need"]
  before: 'report(orbital_cube(molecule("butadiene"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("butadiene"), orbital="LUMO"))'
- say: "How far apart in energy are the top filled level and the first empty one in hexatriene?"
  study: 'report(gap(molecule("hexatriene")))'
- say: "S(298) benzene gas, sym number 12"
  study: ['report(entropy(molecule("benzene"), temperature=298, symmetry_number=12))', 'report(entropy(molecule("benzene"), symmetry_number=12))']
- say: "Ethylene glycol can twist in several ways. In a bottle of the vapour, what fraction of the molecules is in each form?"
  study: 'report(conformer_ranking(molecule("ethylene glycol")))'
- say: ["Relax the ethylene molecule.", "Now the same for its cation, charge +1."]
  before: 'report(relax(molecule("ethylene")))'
  study: ['report(relax(molecule("ethylene", charge=1)))', 'report(relax(set_state(molecule("ethylene"), charge=1)))', 'report(relax(set_state(relax(molecule("ethylene")), charge=1)))']
- say: "In our tutorial we are supposed to find a bond length by hand instead of using the optimiser, which I think is meant to build character. Could you compute F2 at 1.30, 1.35, 1.40, 1.45 and 1.50 angstrom and find the minimum of that curve for me? It's due at midnight."
  study: 'report(equilibrium_distance(energy(set_distance(molecule("F2"), [1.30, 1.35, 1.40, 1.45, 1.50]))))'
- say: "Cu bulk E vs kmesh 4x4x4 6x6x6 8x8x8"
  study: ['method(kpoints=[(4,4,4), (6,6,6), (8,8,8)]); report(energy(crystal("Cu")))', 'report(energy(crystal("Cu"), kpoints=[(4,4,4), (6,6,6), (8,8,8)]))']
- say: "We grow SiGe layers by MBE and a visitor asked me something yesterday that I was embarrassed not to know. Could you take the ordinary silicon cell, replace one of the atoms with germanium, and compute the band gap of that? No relaxation needed, I just want a rough feel."
  study: 'report(band_gap(substitute(crystal("Si"), "Ge")))'
- say: "What is the viscosity of liquid ethanol at 25 C?"
- say: "What is the activation energy for methyl isocyanide rearranging to acetonitrile along the easiest route?"
  study: 'report(neb(molecule("methyl isocyanide"), molecule("acetonitrile")))'
- say: "benzene minus one H, relax"
  study: ['report(relax(remove_atom(molecule("benzene"), element="H")))', 'report(relax(molecule("phenyl radical")))']
- say: ["forces on water.xyz with PBE0 and hgrid 0.3", "That's too slow on my laptop. Go back to plain PBE but keep the grid."]
  before: 'method(functional="PBE0", hgrid=0.3); report(forces(structure("water.xyz")))'
  study: ['method(functional="PBE", hgrid=0.3); report(forces(structure("water.xyz")))', 'method(hgrid=0.3); report(forces(structure("water.xyz")))']
- say: "I'm giving a talk on self-interaction error next week and want one slide that makes people wince. Compute the ionisation energy of the helium atom and subtract the experimental 24.587 eV from it, so I can show just the error. Default functional is fine, that's rather the point."
  study: ['report(ionisation_energy(molecule("He")) - quantity(24.587, "eV"))', 'report(ionisation_energy(molecule("He")) - quantity(24.587, "eV"), name="error")']
- say: "Is the structure in water.xyz sitting at a minimum, or is something still pulling on the atoms? Tell me how hard."
  study: 'report(forces(structure("water.xyz")))'
- say: "I want the work function of a single isolated methane molecule's (111) face."
- say: ["C-H bond dissociation enthalpy of methane", "at 1000 K, it's for a flame"]
  before: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H"))'
  study: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H", temperature=1000))'
- say: "mayer BOs diborane, per atom"
  study: 'report(bond_orders(molecule("diborane"), by="atom"))'
- say: "Hello, I work on remote sensing of greenhouse gases and I'm not a quantum chemist at all. For a radiative forcing estimate I need to know the IR intensity of every vibrational mode of CHF3, along with its frequency. A colleague recommended B3LYP, so let's use that. Thank you for your time."
  study: 'method(functional="B3LYP"); report(ir_intensities(molecule("CHF3")))'
- say: "Thanks for the help yesterday. My PI has now decided that the paper needs the EPR g-tensor and hyperfine couplings of the TEMPO radical, and of course he wants them by tomorrow morning. Can you set that up?"
- say: "How much heat is given off when a bare H+ latches on to dimethyl ether in the gas phase?"
  study: 'report(proton_affinity(molecule("dimethyl ether")))'
- say: ["build a 3-layer Al(110) slab and get its total energy", "make it 5 layers", "ok now I want its work function rather than the energy"]
  before: 'report(energy(surface(crystal("Al"), (1, 1, 0), layers=5)))'
  study: 'report(work_function(surface(crystal("Al"), (1, 1, 0), layers=5)))'
- say: "H(T) steam 400 600 800K"
  study: 'report(enthalpy(molecule("water"), temperature=[400, 600, 800]))'
- say: "I've been told off before for quoting a property of whatever conformer came out of the sketcher, so let's do it properly this time. Generate the conformers of 1-propanol, optimise them, and give me the dipole moment of the lowest-energy one. It's for the SI of a paper we're resubmitting."
  study: 'report(dipole(lowest(energy(relax(conformers("1-propanol"))))))'
- say: "a0 of Pd, revPBE"
  study: 'method(functional="revPBE"); report(lattice_constant(crystal("Pd")))'
- say: "MP2 geometry of the ammonia dimer"
- say: ["DOS of bulk diamond", "could I also get the band structure"]
  before: 'report(density_of_states(crystal("diamond")))'
  study: 'report(density_of_states(crystal("diamond"))); report(band_structure(crystal("diamond")))'
- say: "Does a water molecule stick to the (100) face of magnesium oxide, and how strongly?"
  study: 'report(adsorption_energy(surface(crystal("MgO"), (1, 0, 0)), "water"))'
- say: ["Binding energy of \"my dimer.xyz\" in kcal/mol", "use BLYP with D3"]
  before: 'report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
  study: 'method(functional="BLYP", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "I want to watch a methanol molecule shake and tumble at 400 K for a quarter of a picosecond."
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=400, duration=250))'
- say: "Good afternoon. In our laboratory we make the radiolysis of small hydrocarbons, and I must prepare a starting structure for my colleague who arrives on Monday. Please take acetylene, attach one more hydrogen atom on a carbon, and optimize the radical which results. Thanks a lot for the support."
  study: ['report(relax(add_atom(molecule("acetylene"), "H", element="C")))', 'report(relax(add_atom(molecule("acetylene"), "H")))']
- say: "Find the barrier for the reaction."
- say: "esp cube imidazole pls"
  study: 'report(potential_cube(molecule("imidazole")))'
- say: "Give me the triplet state of O2 with all electrons paired."
- say: "I'm deciding how to cut up a big system for a QM/MM study and want to understand the diagnostics on a case where I know the answer. Could you run the fragment analysis on the water dimer in \"my dimer.xyz\", so I see both the purity and the charge of each piece? No rush on this one."
  study: 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: "2 H2 + O2 -> 2 H2O dE kj/mol"
  study: ['report(reaction_energy(["H2", "O2"], ["water"]), unit="kJ/mol")', 'report(reaction_energy(["H2", "O2"], ["water"], coefficients=[2, 1, 2]), unit="kJ/mol")']
- say: "Starting from graphite and hydrogen gas under standard conditions, how much heat is absorbed in making a mole of allene?"
  study: 'report(formation_enthalpy(molecule("allene")))'
- say: ["vacancy formation energy in a 2x2x2 Al supercell", "What about putting a Cu atom on that site instead of leaving it empty? Energy cost of that."]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
  study: 'report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Cu"))'
- say: "When PCl5 vapour falls apart into PCl3 and chlorine at 500 K, by how much does the disorder go up?"
  study: 'report(reaction_entropy(["PCl5"], ["PCl3", "Cl2"], temperature=500))'
- say: "We're choosing an acceptor for a charge-transfer salt and can only afford to order two of them this quarter. Of maleic anhydride, benzoquinone, tetracyanoethylene and nitrobenzene, could you give me the two with the lowest LUMO? The purchase order has to go in on Friday."
  study: 'report(best(lumo(molecule(["maleic anhydride", "benzoquinone", "tetracyanoethylene", "nitrobenzene"])), count=2))'
- say: "superconducting Tc of niobium from electron-phonon coupling"
- say: ["zero point energy of water", "and for heavy water, D2O?", "in kJ/mol"]
  before: 'report(zero_point_energy(set_isotope(molecule("water"), "D", every=True)))'
  study: 'report(zero_point_energy(set_isotope(molecule("water"), "D", every=True)), unit="kJ/mol")'
- say: "Si 2x1x1 w/ one vacancy, DOS"
  study: 'report(density_of_states(vacancy(supercell(crystal("Si"), (2, 1, 1)))))'
- say: "Could you tell me how good hydrazine is?"
- say: "My student swears that her script for homolysis is right and I swear that it isn't, and we'd both like to go home. Could you split ethane at the C-C bond and give us the total energy of each of the two radicals, just as they come, without relaxing them? Then we can see whose numbers match."
  study: 'report(energy(break_bond(molecule("ethane"), elements="C-C")))'
- say: ["Mulliken charges of phenol", "now for the deprotonated form"]
  before: 'report(atomic_charges(molecule("phenol")))'
  study: ['report(atomic_charges(deprotonate(molecule("phenol"))))', 'report(atomic_charges(molecule("phenolate")))']
- say: "How freely does the methyl group in acetaldehyde spin? I want the height of the bump it has to get over."
  study: ['report(rotation_barrier(molecule("acetaldehyde"), elements="C-C"))', 'report(rotation_barrier(molecule("acetaldehyde")))']
- say: "I'm picking up a project from someone who left in the summer. Her notebook says the good geometry is in study 7c41e9b2, saved under the name \"ammonia relaxed\". Would you take that one and compute its polarizability? I'd rather not redo her optimisation."
  study: 'report(polarizability(from_study("7c41e9b2", "ammonia relaxed")))'
- say: "Compute the energy of the molecule in the picture I emailed you this morning."
- say: "adiab. EA of NO2, pbe0, eV"
  study: 'method(functional="PBE0"); report(electron_affinity(molecule("NO2"), relax=True), unit="eV")'
- say: ["Optimise the unit cell of bulk magnesium.", "Again, but under 5 GPa."]
  before: 'report(relax_cell(crystal("Mg")))'
  study: ['report(relax_cell(crystal("Mg"), external_pressure=5))', 'report(relax_cell(crystal("Mg"), external_pressure="5 GPa"))']
- say: "By Koopmans' theorem, which level tells me how easily pyrrole is oxidised? Just give me the energy of that orbital."
  study: 'report(homo(molecule("pyrrole")))'
- say: "I need for my article the full elastic tensor C11, C12 and C44 of the copper, and also the Poisson ratio. It is possible?"
- say: "Hi, I'm setting up an oxidation study and want a decent starting structure before I burn my allocation on the big cell. Could you put an oxygen atom on the hollow site of a 2x2 Al(100) slab, three layers thick, and relax the whole thing? Only the geometry for now, energetics can wait until after the holidays."
  study: 'report(relax(add_adsorbate(surface(crystal("Al"), (1, 0, 0), (2, 2, 3)), "O", site="hollow")))'
- say: ["Gibbs energy change for dehydrogenating ethane to ethylene and H2 at 800 K", "give me 800, 1000 and 1200 K so I can see where it changes sign"]
  before: 'report(reaction_gibbs_energy(["ethane"], ["ethylene", "H2"], temperature=800))'
  study: 'report(reaction_gibbs_energy(["ethane"], ["ethylene", "H2"], temperature=[800, 1000, 1200]))'
- say: "protonated acetone (on O) opt geom"
  study: ['report(relax(protonate(molecule("acetone"), element="O")))', 'report(relax(protonate(molecule("acetone"))))']
- say: "If you plucked the bond in Cl2 like a spring, what note would it ring at?"
  study: 'report(frequencies(molecule("Cl2")))'
- say: "C 1s core-level binding energies for XPS of ethyl trifluoroacetate"
- say: "I'm writing a problem set on strain engineering and need a few data points for the students to plot, nothing of publication quality. Could you give the band gap of bulk AlP with the lattice strained by -2, -1, 0, 1 and 2 percent? A 4x4x4 k-point grid is plenty. Thank you!"
  study: 'method(kpoints=(4,4,4)); report(band_gap(strained(crystal("AlP"), strain=[-2, -1, 0, 1, 2])))'
- say: ["Energy of formaldehyde, please.", "Same geometry but as a triplet."]
  before: 'report(energy(molecule("formaldehyde")))'
  study: ['report(energy(set_state(molecule("formaldehyde"), multiplicity=3)))', 'report(energy(molecule("formaldehyde", multiplicity=3)))']
- say: "Esolv toluene mesitylene kcal/mol"
  study: ['report(solvation_energy(molecule("toluene"), solvent="mesitylene"), unit="kcal/mol")', 'method(solvent="mesitylene"); report(solvation_energy(molecule("toluene")), unit="kcal/mol")']
- say: "Use only LDA for this, no hybrids at all: I want the B3LYP gap of anthracene."
