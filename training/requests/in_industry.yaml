# Model-written and model-labelled. A request with no study should be asked about.
- say: "Morning! Our electrolyte supplier keeps claiming their ethylene carbonate blend is good to 5 V and my manager wants a sanity check before the call on Thursday. Could you get me the vertical ionisation energy of ethylene carbonate with PBE0? In eV please. Thanks a lot."
  study: 'method(functional="PBE0"); report(ionisation_energy(molecule("ethylene carbonate")), unit="eV")'
- say: "CO on Pt(111) atop, Eads"
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1, 1, 1)), "CO", site="top"))'
- say: "How much heat comes off when a mole of propane burns completely to CO2 and steam?"
  study: 'report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))'
- say: "What's the ignition delay of stoichiometric n-heptane/air at 40 bar and 850 K?"
- say: ["band gap of GaAs please", "and the same for GaP, instead"]
  before: 'report(band_gap(crystal("GaAs")))'
  study: 'report(band_gap(crystal("GaP")))'
- say: "What's the least energy a photon needs to kick an electron out of a clean W(110) face?"
  study: 'report(work_function(surface(crystal("W"), (1, 1, 0))))'
- say: "Need the binding energy for the customer report."
- say: "paracetamol dipole b3lyp"
  study: 'method(functional="B3LYP"); report(dipole(molecule("paracetamol")))'
- say: ["Get me the LUMO of fluoroethylene carbonate.", "Put ethylene carbonate and vinylene carbonate next to it for comparison."]
  before: 'report(lumo(molecule("fluoroethylene carbonate")))'
  study: 'report(lumo(molecule(["fluoroethylene carbonate", "ethylene carbonate", "vinylene carbonate"])))'
- say: "I'm putting together a training deck for the new operators on the ammonia loop, and I'd like one slide that shows why we don't simply run it hotter. Can you work out the Gibbs energy of N2 + 3 H2 -> 2 NH3 at 500, 700 and 900 K, at 200 bar? kJ/mol, since that's what they see on the plant."
  study: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=[500, 700, 900], pressure=200), unit="kJ/mol")'
- say: "Ge lattice const PBEsol"
  study: 'method(functional="PBEsol"); report(lattice_constant(crystal("Ge")))'
- say: "Run the GaN band gap with HSE06, PBE is useless for us."
- say: "We had a stability batch fail on peroxide content and QA is pointing at residual THF. I said I'd look into it, and then naturally went on leave for two weeks. To start with, what's the bond dissociation enthalpy of the O-O bond in methyl hydroperoxide, as a small stand-in? kcal/mol is fine."
  study: 'report(bond_dissociation_enthalpy(molecule("methyl hydroperoxide"), elements="O-O"), unit="kcal/mol")'
- say: ["Heat capacity of CO2 at 1000 K", "add 1500 and 2000 K"]
  before: 'report(heat_capacity(molecule("CO2"), temperature=1000))'
  study: 'report(heat_capacity(molecule("CO2"), temperature=[1000, 1500, 2000]))'
- say: "How hard is 3C silicon carbide to squeeze, in GPa?"
  study: ['report(pick(equation_of_state(crystal("SiC")), "bulk modulus"), unit="GPa")', 'report(equation_of_state(crystal("SiC")))']
- say: "Dock ibuprofen into COX-2 and give me the top five poses."
- say: "At which wavenumbers would N2O show up on our exhaust FTIR, and how strongly?"
  study: ['report(ir_intensities(molecule("N2O")))', 'report(ir_spectrum(molecule("N2O")))']
- say: "dHf DME (dimethyl ether) kJ/mol"
  study: 'report(formation_enthalpy(molecule("dimethyl ether")), unit="kJ/mol")'
- say: "Hi, hope the queue isn't too bad today. The interconnect reliability team is fitting an electromigration model and one of their inputs is still a number somebody copied out of a 1990s thesis. Would you compute the vacancy formation energy of copper in a 2x2x2 supercell so we have our own?"
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2, 2, 2))))'
- say: ["adsorption energy of CO on Cu(100), top site", "PBE always overbinds that. Switch to RPBE."]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "CO", site="top"))'
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0)), "CO", site="top"))'
- say: "Solvation energy of LiPF6 in dimethyl carbonate as the implicit solvent"
- say: "How much does caffeine gain by going from vacuum into water?"
  study: ['report(solvation_energy(molecule("caffeine"), solvent="water"))', 'method(solvent="water"); report(solvation_energy(molecule("caffeine")))']
- say: ["Optimise silane.", "Now its vibrational frequencies too.", "Actually make it the fully deuterated one for the frequencies, and drop the geometry printout."]
  before: 'report(relax(molecule("silane"))); report(frequencies(molecule("silane")))'
  study: 'report(frequencies(set_isotope(molecule("silane"), "D", every=True)))'
- say: "SiH4 freqs"
  study: 'report(frequencies(molecule("SiH4")))'
- say: "One of the med chemists bet me a coffee that the amide in her linker rotates freely at room temperature. I'm fairly sure she's wrong and I'd like to collect. Could you calculate the barrier to rotation about the C-N bond of formamide, in kcal/mol?"
  study: 'report(rotation_barrier(molecule("formamide"), elements="C-N"), unit="kcal/mol")'
- say: "Can you run something on sulfolane for me?"
- say: "Would an extra electron stick to SF6, and by how much?"
  study: ['report(electron_affinity(molecule("SF6")))', 'report(electron_affinity(molecule("SF6"), relax=True))']
- say: "Li bcc (100) surf energy"
  study: ['report(surface_energy(crystal("Li"), miller=(1, 0, 0)))', 'report(surface_energy(crystal("Li", lattice="bcc"), miller=(1, 0, 0)))']
- say: ["What is the proton affinity of pyridine?", "kJ/mol please"]
  before: 'report(proton_affinity(molecule("pyridine")))'
  study: 'report(proton_affinity(molecule("pyridine")), unit="kJ/mol")'
- say: "Our summer intern left on Friday and all I've found of his project is data/slab.xyz, which is supposed to be water sitting on magnesia. I have no idea whether he ever finished optimising it. Before I do anything else, can you just tell me the forces on the atoms as it stands?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "Triplet state of the methyl radical, neutral, total energy."
- say: "Which shapes does ethylene glycol take at 350 K, and what share of the molecules is in each?"
  study: 'report(conformer_ranking(molecule("ethylene glycol"), temperature=350))'
- say: ["Show me the band structure of silicon.", "Can I see it with the lattice stretched by 1%?"]
  before: 'report(band_structure(crystal("Si")))'
  study: 'report(band_structure(strained(crystal("Si"), strain=1)))'
- say: "homo + lumo acetonitrile, eV"
  study: 'report(homo(molecule("acetonitrile")), unit="eV"); report(lumo(molecule("acetonitrile")), unit="eV")'
- say: "We're writing an invention disclosure on a new channel stack and the attorney, bless him, wants a figure for every material we mention. I've got everything except germanium. Please plot its band structure; defaults are fine as it's only illustrative."
  study: 'report(band_structure(crystal("Ge")))'
- say: "Predict the 1H NMR shifts of aspirin so I can assign this impurity."
- say: "How far above ordinary oxygen does the singlet lie?"
  study: ['report(spin_gap(molecule("O2")))', 'report(spin_gap(molecule("O2"), multiplicities=(3, 1)))']
- say: ["Reaction enthalpy for CO + H2O -> CO2 + H2", "at 620 K, that's our shift reactor inlet"]
  before: 'report(reaction_enthalpy(["CO", "H2O"], ["CO2", "H2"]))'
  study: 'report(reaction_enthalpy(["CO", "H2O"], ["CO2", "H2"], temperature=620))'
- say: "S of NO2 @ 800K 5 bar"
  study: 'report(entropy(molecule("NO2"), temperature=800, pressure=5))'
- say: "Sorry to land this on you late in the day. The dielectrics group is screening precursors for a low-k film and needs polarizabilities to feed into Clausius-Mossotti; they'll do that bit themselves. Could you do tetramethylsilane for them? Tomorrow morning is soon enough."
  study: 'report(polarizability(molecule("tetramethylsilane")))'
- say: "Does an oxygen atom prefer to sit on top, on a bridge or in the hollow of Ag(100)? Numbers for all three."
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1, 0, 0)), "O", site=["top", "bridge", "hollow"]))'
- say: ["Vertical ionization energy of dimethyl carbonate", "let the cation relax, I want the adiabatic one"]
  before: 'report(ionisation_energy(molecule("dimethyl carbonate")))'
  study: 'report(ionisation_energy(molecule("dimethyl carbonate"), relax=True))'
- say: "How many cycles will an NMC811 cell last at 45 C?"
- say: "I've inherited a kinetic mechanism in which half the thermo comes from group additivity and nobody remembers which half. The hydroperoxyl entry looks off to me. Would you mind computing the standard enthalpy of formation of the HO2 radical, in kcal/mol as the Chemkin file has it?"
  study: 'report(formation_enthalpy(molecule("HO2")), unit="kcal/mol")'
- say: "opt CC(=O)Nc1ccccc1"
  study: 'report(relax(smiles("CC(=O)Nc1ccccc1")))'
- say: "CCSD(T)/CBS atomization energy for ketene please"
- say: "Dear colleague, we are considering phosphorus versus arsenic for the n-type extension implant and I would like to have a feeling for the energetics before the integration meeting next week. Kindly calculate the substitution energy of one P atom on a silicon site, using a 2x2x2 supercell. Many thanks in advance."
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "P"))'
- say: "AlN relax cell"
  study: 'report(relax_cell(crystal("AlN")))'
- say: ["Work function of Al(111)", "use six layers", "and do Cu the same way rather than Al"]
  before: 'report(work_function(surface(crystal("Al"), (1, 1, 1), layers=6)))'
  study: 'report(work_function(surface(crystal("Cu"), (1, 1, 1), layers=6)))'
- say: "I want a file I can open in VMD that shows where the unpaired electron lives in the allyl radical."
  study: 'report(density_cube(molecule("allyl radical"), spin_density=True))'
- say: "EA of PF5, adiabatic"
  study: 'report(electron_affinity(molecule("PF5"), relax=True))'
- say: ["Rank the conformers of n-butanol.", "Redo with D3."]
  before: 'report(conformer_ranking(molecule("n-butanol")))'
  study: 'method(dispersion="d3"); report(conformer_ranking(molecule("n-butanol")))'
- say: "Is steam reforming of methane to CO and hydrogen thermodynamically downhill at 1100 K?"
  study: 'report(reaction_gibbs_energy(["methane", "water"], ["CO", "H2"], temperature=1100))'
- say: "Adsorption energy on Pd(111), fcc site, RPBE."
- say: "We're trying to rationalise why the imidazole series picks up a halogen bond in the crystal structure and the oxazoles don't. A picture would go down much better with the project team than a table. Can you make me an electrostatic potential cube for imidazole that I can map on a surface?"
  study: 'report(potential_cube(molecule("imidazole")))'
- say: "Electron mobility of strained silicon at 300 K"
- say: ["Compute the C-H bond dissociation enthalpy in methane.", "Same for the N-H in ammonia instead, we've moved on to the ammonia burner."]
  before: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H"))'
  study: 'report(bond_dissociation_enthalpy(molecule("ammonia"), elements="N-H"))'
- say: "Right, so the gas cabinet people want to know whether their optical sensor would see a phosphine leak, and the vendor's reference library is behind a paywall. Could you simulate the IR spectrum of PH3 for me? Use a 15 cm-1 line width, which is roughly what the instrument manages."
  study: 'report(ir_spectrum(molecule("PH3"), line_width=15))'
- say: "How much vibrational energy does ethanol still have at absolute zero?"
  study: 'report(zero_point_energy(molecule("ethanol")))'
- say: "How strongly do the two molecules in \"my dimer.xyz\" hold on to each other?"
  study: 'report(binding_energy(structure("my dimer.xyz")))'
- say: "What's the pKa of diclofenac in water?"
- say: "Ni DOS 8x8x8 kpts"
  study: 'method(kpoints=(8, 8, 8)); report(density_of_states(crystal("Ni")))'
- say: ["Lattice constant of sodium metal", "Do lithium and potassium as well."]
  before: 'report(lattice_constant(crystal("Na")))'
  study: 'report(lattice_constant(crystal(["Na", "Li", "K"])))'
- say: "Our tail-end acetylene converter has been making too much ethane since the last regeneration, and I'd like a simple energy ladder for the root cause review. Nothing with a surface yet, only the gas phase: acetylene to ethylene to ethane, with H2 as the hydrogen reference. Can you put that together?"
  study: 'report(energy_profile(["acetylene", "ethylene", "ethane"], references=["H2"]))'
- say: "Optimise the geometry of morpholine but don't let any atom move."
- say: "Thanks again for last week's numbers, they went straight into the quarterly review. Next thing: we're short-listing co-solvents and I only want to carry the most polar one forward. Out of acetonitrile, propylene carbonate and sulfolane, which has the biggest dipole moment?"
  study: ['report(highest(dipole(molecule(["acetonitrile", "propylene carbonate", "sulfolane"]))))', 'report(ranked(dipole(molecule(["acetonitrile", "propylene carbonate", "sulfolane"])), descending=True))']
- say: ["dipole of nitrous oxide", "and its polarizability"]
  before: 'report(dipole(molecule("nitrous oxide")))'
  study: 'report(dipole(molecule("nitrous oxide"))); report(polarizability(molecule("nitrous oxide")))'
- say: "What does it take to flip the nitrogen in aziridine through the plane, like an umbrella in the wind?"
  study: 'report(inversion_barrier(molecule("aziridine")))'
- say: "neb HCN->HNC 7 imgs"
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=7))'
- say: "UV-vis spectrum of nitrobenzene for the photostability section, TDDFT"
- say: ["Give me the surface energy of Pt(111).", "Add (100) and (110), I'm after a Wulff shape eventually."]
  before: 'report(surface_energy(crystal("Pt"), miller=(1, 1, 1)))'
  study: 'report(surface_energy(crystal("Pt"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]))'
- say: "How much energy would it take to tear WF6 completely apart into separate atoms?"
  study: 'report(atomization_energy(molecule("WF6")))'
- say: "I'm parametrising a force field for our polymer electrolyte and the torsions from the generic set are frankly embarrassing. As a first check of the workflow, could you scan the dihedral of ethane at 0, 15, 30, 45 and 60 degrees and give me the energies? Rigid is fine, no need to optimise anything."
  study: 'report(energy(set_dihedral("ethane", [0, 15, 30, 45, 60])))'
- say: "gas phase acidty phenol kcal"
  study: 'report(gas_phase_acidity(molecule("phenol")), unit="kcal/mol")'
- say: "Same as what you did for Priya last month, just with the other additive."
- say: "Let methanol jiggle around at 600 K for 200 fs and show me what happens."
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=600, duration=200))'
- say: "Our internal method validation SOP says every DFT number in a regulatory document needs a convergence check attached, and the auditors are in on the 14th. Please converge the total energy of urea with respect to the grid spacing, trying 0.5, 0.45, 0.4, 0.35 and 0.3, until it changes by less than 1 mHa."
  study: 'report(converge(energy("urea", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: ["solvation energy of urea in water", "we crystallise from ethanol actually, use that"]
  before: 'report(solvation_energy(molecule("urea"), solvent="water"))'
  study: 'report(solvation_energy(molecule("urea"), solvent="ethanol"))'
- say: "InP Eg"
  study: 'report(band_gap(crystal("InP")))'
- say: "laminar flame speed H2/air phi=0.5"
- say: "A customer running our reforming catalyst has had a sulfur slip upstream and is asking how bad it's going to be. I know the answer is 'very', but they'd like a number. What's the adsorption energy of a sulfur atom in the hollow site of Ni(100)? Use RPBE, as we do for all our surface work."
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Ni"), (1, 0, 0)), "S", site="hollow"))'
- say: ["Equation of state for LiF", "I only need the bulk modulus from that"]
  before: 'report(equation_of_state(crystal("LiF")))'
  study: 'report(pick(equation_of_state(crystal("LiF")), "bulk modulus"))'
- say: "How much heat does it take to warm a mole of steam by one kelvin at 1200 K, at constant pressure?"
  study: 'report(heat_capacity(molecule("water"), temperature=1200))'
- say: "water.xyz single pt, hgrid .3"
  study: ['method(hgrid=0.3); report(energy(structure("water.xyz")))', 'method(hgrid=0.3); report(single_point(structure("water.xyz")))']
- say: "Is the C-N link in acetamide closer to a single or a double bond? Give me a number for each pair of atoms."
  study: 'report(bond_orders(molecule("acetamide"), by="atom"))'
- say: ["Electron affinity of NO2.", "try B3LYP", "and PBE0, both in one table"]
  before: 'method(functional="B3LYP"); report(electron_affinity(molecule("NO2")))'
  study: 'method(functional=["B3LYP", "PBE0"]); report(electron_affinity(molecule("NO2")))'
- say: "What's the gap?"
- say: "Cp n-butane 300/600/900 K"
  study: 'report(heat_capacity(molecule("n-butane"), temperature=[300, 600, 900]))'
- say: "We're looking at a deuterated analogue to slow down the O-demethylation, and analytical want to know if they'll be able to tell it apart by IR. As a toy model for the meeting, could you give me the harmonic frequencies of methanol with all of its hydrogens swapped for deuterium? No rush, end of the week is fine."
  study: 'report(frequencies(set_isotope(molecule("methanol"), "D", every=True)))'
- say: "DFT+U on NiO, U = 6.2 eV, antiferromagnetic, and give me the gap."
- say: "What does it cost to have one oxygen missing from bulk MgO? Take a 2x2x2 block of cells."
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2, 2, 2)), element="O"))'
- say: "Hello! I'm an electrochemist, not a modeller, so forgive me if this is phrased badly. I keep reading that vinylene carbonate gets reduced first on the anode and I'd love a picture for my poster of the orbital that takes the electron. Can you export its LUMO as a cube file?"
  study: 'report(orbital_cube(molecule("vinylene carbonate"), orbital="LUMO"))'
- say: ["Relax the structure in data/slab.xyz", "hold the Mg atoms where they are"]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "BDE Si-H silane, electronic only no ZPE"
  study: 'report(bond_dissociation_energy(molecule("silane"), elements="Si-H"))'
- say: ["MD of ethylene carbonate at 400 K, 100 steps", "make it 500 steps with a 0.5 fs timestep"]
  before: 'report(molecular_dynamics(molecule("ethylene carbonate"), temperature=400, steps=100))'
  study: 'report(molecular_dynamics(molecule("ethylene carbonate"), temperature=400, steps=500, timestep=0.5))'
- say: "Which polymorph of ritonavir is the most stable one at room temperature?"
- say: "The epi team grew a buffer that came out more strained than planned, and now everyone's arguing over what it does to the device. To get a feel for the trend, could you give me the band gap of silicon with the lattice uniformly strained by -2, -1, 0, 1 and 2 percent? I know PBE underestimates it, I only care about the slope."
  study: 'report(band_gap(strained(crystal("Si"), strain=[-2, -1, 0, 1, 2])))'
- say: "How easily is the electron cloud of CF4 distorted by an electric field?"
  study: 'report(polarizability(molecule("CF4")))'
- say: "PA trimethylamine"
  study: 'report(proton_affinity(molecule("trimethylamine")))'
- say: "Of 1-butene, isobutene and trans-2-butene, which sits lowest once each has been optimised?"
  study: ['report(lowest(energy(relax(molecule(["1-butene", "isobutene", "trans-2-butene"])))))', 'report(ranked(energy(relax(molecule(["1-butene", "isobutene", "trans-2-butene"])))))']
- say: "Band structure of an isolated ethanol molecule along Gamma-X-L."
- say: ["Free energy change for CO2 + 3 H2 -> CH3OH + H2O at 520 K", "now at 80 bar"]
  before: 'report(reaction_gibbs_energy(["CO2", "H2"], ["CH3OH", "H2O"], temperature=520))'
  study: 'report(reaction_gibbs_energy(["CO2", "H2"], ["CH3OH", "H2O"], temperature=520, pressure=80))'
- say: "Process safety have flagged the quench step in our route because there may be leftover peroxide in the vessel. Calorimetry is booked for next month, but the hazard review is on Monday. Could you estimate the reaction enthalpy for hydrogen peroxide decomposing to water and oxygen? Gas phase is good enough for now, kJ/mol."
  study: 'report(reaction_enthalpy(["hydrogen peroxide"], ["water", "O2"]), unit="kJ/mol")'
- say: "benzene dimer stacked 3.4 3.7 4.0 4.3 A, Ebind, D3"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.3])))'
- say: "Li+ diffusion coefficient in 1 M LiPF6 EC/DMC at 25 C"
- say: "Long story, but our soot model treats PAH stacking with a single fitted constant and a reviewer at the combustion symposium has called us out on it. I need at least one first-principles point in the rebuttal. Please calculate the binding energy of two naphthalenes stacked 3.6 Å apart, with the D3 correction, in kJ/mol."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("naphthalene", distance=3.6)), unit="kJ/mol")'
- say: "How big is the cube edge of palladium when it's left to find its own size?"
  study: ['report(lattice_constant(crystal("Pd")))', 'report(relax_cell(crystal("Pd")))']
- say: ["HOMO-LUMO gap of thiophene", "optimise it first"]
  before: 'report(gap(molecule("thiophene")))'
  study: 'report(gap(relax(molecule("thiophene"))))'
- say: "Give me the dipole of the compound in yesterday's email."
- say: ["Entropy of ammonia at 650 K", "Sorry, I meant 650 Celsius."]
  before: 'report(entropy(molecule("ammonia"), temperature=650))'
  study: 'report(entropy(molecule("ammonia"), temperature=923.15))'
- say: "Does any charge leak from one water to the other in my dimer.xyz? I'd like the net amount on each molecule."
  study: 'report(fragment_charges(structure("my dimer.xyz")))'
- say: "Quick favour before I board a flight to Hsinchu. The gate stack people asked me whether ruthenium's as high as they think and I realised I don't even have our platinum baseline. Could you run the work function of Pt(111) on a five-layer slab, and I'll pick it up when I land?"
  study: 'report(work_function(surface(crystal("Pt"), (1, 1, 1), layers=5)))'
- say: "Raman spectrum of diamond with intensities, for our CVD QC."
- say: "We're supposed to be moving the whole group from our old plane-wave code to this one, and I've been volunteered to write the comparison. First item on the list is dead simple: the equilibrium lattice constant of aluminium with LDA, PBE and PBEsol, side by side. Cheers."
  study: 'method(functional=["LDA", "PBE", "PBEsol"]); report(lattice_constant(crystal("Al")))'
- say: "If I pull N2 from 1.0 to 1.2 Å in steps of 0.05, at what separation does the curve bottom out?"
  study: 'report(equilibrium_distance(energy(set_distance("N2", [1.0, 1.05, 1.1, 1.15, 1.2]))))'
- say: "KS eigenvalues furan"
  study: 'report(orbital_energies(molecule("furan")))'
- say: ["Substitution energy for boron in a 2x2x2 silicon supercell", "what about aluminium in place of boron"]
  before: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "B"))'
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Al"))'
- say: "Li2O bulk mod"
  study: ['report(pick(equation_of_state(crystal("Li2O")), "bulk modulus"))', 'report(equation_of_state(crystal("Li2O")))']
- say: "Our LC-MS method for the amine impurity has terrible response in positive mode and I suspect the mobile phase additive is stealing the charge. It would help me argue for a change if I had proton affinities for ammonia, pyridine and triethylamine in one table. Could you run those, in kJ/mol?"
  study: 'report(proton_affinity(molecule(["ammonia", "pyridine", "triethylamine"])), unit="kJ/mol")'
- say: ["IR spectrum of formaldehyde", "broader lines please, 30 wavenumbers"]
  before: 'report(ir_spectrum(molecule("formaldehyde")))'
  study: 'report(ir_spectrum(molecule("formaldehyde"), line_width=30))'
- say: "Turnover frequency for ethylene epoxidation over our Ag/alumina at 230 C?"
- say: "Is germanium direct or indirect according to PBE, and how wide is the forbidden region?"
  study: 'method(functional="PBE"); report(band_gap(crystal("Ge")))'
- say: "Reaction energy for methane going to ammonia."
- say: ["What's the binding energy of the water dimer?", "Use the geometry in \"my dimer.xyz\" rather than your own.", "kcal/mol"]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "How much disorder is gained when a mole of propane splits into propene and hydrogen at 870 K? J/mol/K."
  study: 'report(reaction_entropy(["propane"], ["propene", "H2"], temperature=870), unit="J/mol/K")'
- say: "The plasma etch simulation we license needs a threshold for each ionisation channel, and the vendor's table has a blank where NF3 ought to be. Support haven't answered in three weeks. Can you calculate how much energy it takes to ionise NF3, vertically, in eV, so I can get on with it?"
  study: 'report(ionisation_energy(molecule("NF3")), unit="eV")'
- say: "ZPE CH4 vs CD4"
  study: ['report(zero_point_energy(molecule("CH4"))); report(zero_point_energy(set_isotope(molecule("CH4"), "D", every=True)))', 'report(zero_point_energy(molecule("CH4")) - zero_point_energy(set_isotope(molecule("CH4"), "D", every=True)))']
- say: "I've been asked by the sodium-ion team why their metal deposits look so different from ours under the SEM. I doubt it's thermodynamics, but I'd like to rule it out properly. Could you get the surface energies of sodium for the (100), (110) and (111) faces? Thank you!"
  study: 'report(surface_energy(crystal("Na"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
- say: "logP and aqueous solubility for naproxen"
- say: "rot barrier H2O2"
  study: 'report(rotation_barrier(molecule("H2O2")))'
- say: "How lopsided is the charge distribution in difluoromethane, in debye?"
  study: 'report(dipole(molecule("difluoromethane")), unit="Debye")'
- say: ["H atom on Pd(111), fcc site, adsorption energy", "reference it to half an H2"]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "H", site="fcc"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1)), "H", site="fcc", half_molecule=True))'
- say: "Which way does a gas-phase mixture of N2O4 and NO2 want to go at 350 K? Give me the driving force for the splitting."
  study: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=350))'
- say: "Use the good functional this time and redo it."
- say: ["Formation enthalpy of methanol", "and the Gibbs energy of formation too"]
  before: 'report(formation_enthalpy(molecule("methanol")))'
  study: 'report(formation_enthalpy(molecule("methanol"))); report(formation_gibbs_energy(molecule("methanol")))'
- say: "e density cube for pyrazole"
  study: 'report(density_cube(molecule("pyrazole")))'
- say: "Our CRO sent over a geometry as water.xyz, as a test of the file transfer before they send the real compounds. I don't want any quantum chemistry run on it, it'd be a waste of the allocation. Just read off the distances between the atoms so I can see the units survived the trip."
  study: ['report(measure(structure("water.xyz"), measures="distances"))', 'report(measure(structure("water.xyz")))']
- say: ["Relax the cell of magnesium.", "Now under 5 GPa."]
  before: 'report(relax_cell(crystal("Mg")))'
  study: 'report(relax_cell(crystal("Mg"), external_pressure="5 GPa"))'
- say: "How reluctant is acetic acid to give up its proton when there's no solvent around?"
  study: 'report(gas_phase_acidity(molecule("acetic acid")))'
- say: "phonon dispersion + thermal conductivity of SiC"
- say: "We've got a new hire starting on the SCR project and I'd like her to have the basic thermochemistry on one page. The only piece I'm missing is the heat of reaction for 4 NH3 + 4 NO + O2 -> 4 N2 + 6 H2O at 600 K. Would you run that for me when you have a moment?"
  study: 'report(reaction_enthalpy(["NH3", "NO", "O2"], ["N2", "H2O"], coefficients=[4, 4, 1, 4, 6], temperature=600))'
- say: "D0 of N2"
  study: 'report(atomization_enthalpy(molecule("N2"), temperature=0))'
- say: "Is TMA stable?"
- say: "I'm trying to cut a list of candidate solvents down before anyone has to order anything, since purchasing takes six weeks here. From DMSO, acetonitrile, THF, dimethyl carbonate and acetone, please keep only the ones whose dipole moment is above 3 Debye."
  study: 'report(within(dipole(molecule(["DMSO", "acetonitrile", "THF", "dimethyl carbonate", "acetone"])), above="3 Debye"))'
- say: "Where's the top filled level of 1,2-dimethoxyethane?"
  study: 'report(homo(molecule("1,2-dimethoxyethane")))'
- say: ["Total energy of the hydroxyl radical", "now the anion"]
  before: 'report(energy(molecule("OH")))'
  study: ['report(energy(molecule("OH", charge=-1)))', 'report(energy(set_state(molecule("OH"), charge=-1)))']
- say: "Au(111) WF, LDA"
  study: 'method(functional="LDA"); report(work_function(surface(crystal("Au"), (1, 1, 1))))'
- say: "What's the hill that methyl isocyanide has to climb to rearrange into acetonitrile?"
  study: 'report(neb(molecule("methyl isocyanide"), molecule("acetonitrile")))'
- say: ["Mulliken charges on acetamide", "in water"]
  before: 'report(atomic_charges(molecule("acetamide")))'
  study: 'method(solvent="water"); report(atomic_charges(molecule("acetamide")))'
- say: "Entropy of methane at -50 K."
- say: "For the salt selection report I need a sensible 3D structure of the charged form of our model base, and what the drawing package spits out looks wrong around the nitrogen. Could you protonate piperidine and optimise the resulting cation? I only need the geometry. Much appreciated."
  study: 'report(relax(protonate("piperidine")))'
- say: "dE C2H4 + H2 -> C2H6 kJ/mol pbe0"
  study: 'method(functional="PBE0"); report(reaction_energy(["C2H4", "H2"], ["C2H6"]), unit="kJ/mol")'
- say: "We keep seeing silicon precipitates in the aluminium bond pads after anneal, and the failure analysis lab wants to know how unhappy Si really is in there. Could you work out the energy to substitute one Si into a 2x2x2 aluminium supercell? A 4x4x4 k-mesh should do. It's for an 8D report due Friday."
  study: 'method(kpoints=(4, 4, 4)); report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Si"))'
- say: "Simulate the SEI growing on graphite over the first formation cycle."
- say: "I'd like to see how copper's electronic states pile up around the Fermi level."
  study: 'report(density_of_states(crystal("Cu")))'
- say: ["inversion barrier of ammonia in kcal/mol", "how about phosphine and arsine too"]
  before: 'report(inversion_barrier(molecule("ammonia")), unit="kcal/mol")'
  study: 'report(inversion_barrier(molecule(["ammonia", "phosphine", "arsine"])), unit="kcal/mol")'
- say: "G of ethane, 1100 K, 2 bar"
  study: 'report(gibbs_energy(molecule("ethane"), temperature=1100, pressure=2))'
- say: ["Vacancy formation energy in lithium, 2x2x2", "too small, go 3x3x3"]
  before: 'report(vacancy_energy(supercell(crystal("Li"), (2, 2, 2))))'
  study: 'report(vacancy_energy(supercell(crystal("Li"), (3, 3, 3))))'
- say: "Bit of background: we're modelling a rotating detonation rig and the burnt gas gets hot enough that I no longer trust the assumption that hydrogen stays molecular. Can you give me the Gibbs energy of atomization of H2 at 2500, 3000 and 3500 K? I'll turn it into dissociation fractions myself."
  study: 'report(atomization_gibbs_energy(molecule("H2"), temperature=[2500, 3000, 3500]))'
- say: "XPS C 1s shifts for lithium carbonate please"
- say: "How firmly does ammonia cling to a copper atom in the (111) terrace, nitrogen end first?"
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "NH3", site="top", down="N"))'
- say: "glycine conformers, top 5"
  study: ['report(conformer_ranking(molecule("glycine"), count=5))', 'report(conformers(molecule("glycine"), count=5))']
- say: "Starting from graphite and hydrogen gas, how much heat goes in to make a mole of acetylene?"
  study: 'report(formation_enthalpy(molecule("acetylene")))'
- say: "BCl3 IR intens."
  study: 'report(ir_intensities(molecule("BCl3")))'
- say: ["polarizability of SiF4", "use a finer grid, 0.3, and crmult 7"]
  before: 'report(polarizability(molecule("SiF4")))'
  study: 'method(hgrid=0.3, crmult=7); report(polarizability(molecule("SiF4")))'
- say: "Compare the two catalysts and tell me which is better."
- say: "The nitrosamine risk assessments are eating my whole quarter. For the background section I'd like to quote how strong the N-N bond is in N-nitrosodimethylamine, as a bond dissociation enthalpy at room temperature. B3LYP please, because that's what the toxicologists have heard of."
  study: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy(molecule("N-nitrosodimethylamine"), elements="N-N"))'
- say: "GW quasiparticle gap for ZnO"
- say: ["Optimize propylene carbonate", "and give me the dipole at that geometry as well"]
  before: 'report(relax(molecule("propylene carbonate")))'
  study: 'report(relax(molecule("propylene carbonate"))); report(dipole(relax(molecule("propylene carbonate"))))'
- say: "I was burned last year by an under-converged metal calculation that made it all the way to a customer, so humour me. Please check the total energy of bulk copper against the k-point mesh, going through 4x4x4, 6x6x6, 8x8x8 and 10x10x10, and stop once it's settled to 5 meV."
  study: 'report(converge(energy(crystal("Cu"), kpoints=[(4, 4, 4), (6, 6, 6), (8, 8, 8), (10, 10, 10)]), tolerance="5 meV"))'
- say: "What's the price per unit area of cleaving MgO along (100), counted per face?"
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0)))'
- say: "H2S angle scan 85 90 95 100, energies"
  study: 'report(energy(set_angle("H2S", [85, 90, 95, 100])))'
- say: "Show me which parts of nicotinamide would attract a positive charge and which would repel it, as a 3D grid file."
  study: 'report(potential_cube(molecule("nicotinamide")))'
- say: "Gas-phase only, no solvent at all: the dipole of acetone in water."
- say: "Good afternoon. We are qualifying a second source for our disilane and the supplier's data sheet quotes a heat of reaction that I cannot reproduce from the handbooks. Would you please compute the enthalpy change for 2 SiH4 -> Si2H6 + H2? I would like to reply to them before the holiday."
  study: 'report(reaction_enthalpy(["SiH4"], ["Si2H6", "H2"]))'
- say: ["Frequencies of CO", "with carbon-13, we're doing a labelling experiment in the DRIFTS cell"]
  before: 'report(frequencies(molecule("CO")))'
  study: 'report(frequencies(set_isotope(molecule("CO"), "13C")))'
- say: "Esolv phenol / mesitylene"
  study: 'report(solvation_energy(molecule("phenol"), solvent="mesitylene"))'
- say: "We're setting up a fragment-based workflow for protein-ligand work, and before I let it loose on anything big I want to see the diagnostics on something trivial. Take the file \"my dimer.xyz\" and tell me the purity of each fragment, would you? I'd expect both to be near zero."
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "What RON would 2,5-dimethylfuran have?"
- say: ["LUMO energies for EC, I mean ethylene carbonate, propylene carbonate and dimethyl carbonate", "sort them, lowest first"]
  before: 'report(lumo(molecule(["ethylene carbonate", "propylene carbonate", "dimethyl carbonate"])))'
  study: 'report(ranked(lumo(molecule(["ethylene carbonate", "propylene carbonate", "dimethyl carbonate"]))))'
- say: "How much energy does it take to strip one electron off toluene before the nuclei have time to respond?"
  study: 'report(ionisation_energy(molecule("toluene")))'
- say: "diamond bands"
  study: 'report(band_structure(crystal("diamond")))'
- say: "Is the water in water.xyz already at rest, or is something still pulling on the atoms?"
  study: 'report(forces(structure("water.xyz")))'
- say: "Li+ total E"
  study: ['report(energy(molecule("Li+")))', 'report(energy(molecule("Li", charge=1)))']
- say: ["Enthalpy of combustion of ethanol, to CO2 and water vapour", "do methanol instead", "in kJ/mol"]
  before: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["methanol", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: "Our three-way catalyst team is in a fight with procurement about rhodium loading again, and I've been asked for some ammunition. Can you compute the adsorption energy of NO on Rh(111), on top, N pointing at the metal? Make the slab 2x2 and four layers thick with the bottom two frozen. Thanks, I owe you one."
  study: 'report(adsorption_energy(surface(crystal("Rh"), (1, 1, 1), (2, 2, 4), fixed_layers=2), "NO", site="top", down="N"))'
- say: "melting point of succinonitrile"
- say: "I'm reviewing a contractor's report in which they claim the silicon lattice softens in their setup, and I'd like to redo their fit with the exact same points. They used a = 5.30, 5.38, 5.46, 5.54 and 5.62 Å. Could you compute the energies there and fit Birch-Murnaghan to them?"
  study: ['report(birch_murnaghan(energy(crystal("Si", a=[5.30, 5.38, 5.46, 5.54, 5.62]))))', 'report(equation_of_state(crystal("Si"), lattice_constants=[5.30, 5.38, 5.46, 5.54, 5.62]))']
- say: "In acetonitrile, which atoms are electron rich and which are electron poor? A number per atom will do."
  study: 'report(atomic_charges(molecule("acetonitrile")))'
- say: ["Cube file of the HOMO of aniline", "LUMO as well please"]
  before: 'report(orbital_cube(molecule("aniline"), orbital="HOMO"))'
  study: 'report(orbital_cube(molecule("aniline"), orbital=["HOMO", "LUMO"]))'
- say: "atomisation enthalpy propene kcal/mol"
  study: 'report(atomization_enthalpy(molecule("propene")), unit="kcal/mol")'
- say: "Arrhenius fit for OH + CH4 between 800 and 2000 K, with tunnelling, in Chemkin format."
- say: "How much is saved by putting methanol's hydroxyl hydrogen back on a methoxy radical? I mean the O-H strength as you'd find it in Luo's tables."
  study: 'report(bond_dissociation_enthalpy(molecule("methanol"), elements="O-H"))'
- say: "Hey, the cell abuse testing people found HF and POF3 in the vent gas, and now they want to confirm the assignment of one odd band in their FTIR trace. I said we could help. Can you get the vibrational frequencies of POF3 together with the IR intensities?"
  study: 'report(ir_intensities(molecule("POF3")))'
- say: "Pd(100) slab 3x3x4, 15 A vac, energy"
  study: 'report(energy(surface(crystal("Pd"), (1, 0, 0), (3, 3, 4), vacuum=15)))'
- say: ["band gap of AlAs with LDA", "denser k mesh, 8 8 8"]
  before: 'method(functional="LDA"); report(band_gap(crystal("AlAs")))'
  study: 'method(functional="LDA", kpoints=(8, 8, 8)); report(band_gap(crystal("AlAs")))'
- say: "How far apart in energy are the frontier orbitals of p-benzoquinone?"
  study: 'report(gap(molecule("p-benzoquinone")))'
- say: "Optimise ibuprofen at wB97X-D/def2-TZVP, that's our house standard."
- say: "O3 opt + freq"
  study: ['report(relax(molecule("O3"))); report(frequencies(molecule("O3")))', 'report(frequencies(molecule("O3")))']
- say: "We're bidding on an ammonia cracking project and the proposal has to be with the client by noon tomorrow. I need the heat duty at temperature, not the textbook 298 K figure. Please calculate the reaction enthalpy of ammonia going to nitrogen and hydrogen at 900 K, in kJ/mol."
  study: 'report(reaction_enthalpy(["ammonia"], ["N2", "H2"], temperature=900), unit="kJ/mol")'
- say: ["Torsional barrier around the C-O bond in methanol", "keep it rigid, I don't want the rest relaxing"]
  before: 'report(rotation_barrier(molecule("methanol"), elements="C-O"))'
  study: 'report(rotation_barrier(molecule("methanol"), elements="C-O", relax=False))'
- say: "I am benchmarking for a lithium-air feasibility study and my director does not believe any calculation until he has seen its error bar. Experiment gives 5.392 eV for the ionisation energy of the lithium atom. Could you compute it and tell me our value minus the measured one?"
  study: 'report(ionisation_energy("Li") - quantity(5.392, "eV"))'
- say: ["density of states of platinum", "smear it by 0.2 eV"]
  before: 'report(density_of_states(crystal("Pt")))'
  study: 'report(density_of_states(crystal("Pt"), broadening=0.2))'
- say: "Work function of the ammonia molecule."
- say: "What do the a and c axes of titanium settle to when both are free to change?"
  study: 'report(relax_cell(crystal("Ti")))'
- say: "vert IP c1ccoc1 hybrid PBE0"
  study: 'method(functional="PBE0"); report(ionisation_energy(smiles("c1ccoc1")))'
- say: "Pull the latest LiFePO4 structure from Materials Project and email the voltage curve to my team."
- say: "Which grabs a proton more eagerly in the gas phase, imidazole or pyrazole? Show both values."
  study: ['report(proton_affinity(molecule(["imidazole", "pyrazole"])))', 'report(ranked(proton_affinity(molecule(["imidazole", "pyrazole"])), descending=True))']
- say: ["Atomization energy of CO2", "in eV, and with revPBE"]
  before: 'report(atomization_energy(molecule("CO2")))'
  study: 'method(functional="revPBE"); report(atomization_energy(molecule("CO2")), unit="eV")'
- say: "The formulation group thinks our carboxylic acid API is mostly ionised in the granulation fluid and I want to see what that does to its shape. Use benzoic acid as the model, since I can't put the real structure on this system. Take the acidic proton off and optimise the anion in implicit water."
  study: 'method(solvent="water"); report(relax(deprotonate("benzoic acid")))'
- say: "MD NH3 1500K 300 steps"
  study: 'report(molecular_dynamics(molecule("NH3"), temperature=1500, steps=300))'
- say: "Energy of C3H6O."
- say: "So the ALD tool has been down for two days and I finally have time for the modelling I promised in January. I'd like to start from a decent structure of the precursor. Could you optimise trimethylaluminium, just the monomer, and show me the bond lengths and angles?"
  study: ['report(relax(molecule("trimethylaluminium")))', 'report(geometry(relax(molecule("trimethylaluminium"))))']
- say: ["Gas-phase acidity of HF", "add HCl and HBr", "just tell me which is the strongest acid"]
  before: 'report(gas_phase_acidity(molecule(["HF", "HCl", "HBr"])))'
  study: 'report(lowest(gas_phase_acidity(molecule(["HF", "HCl", "HBr"]))))'
- say: "Ag a0"
  study: 'report(lattice_constant(crystal("Ag")))'
- say: "I need the third-law S for gaseous dimethyl ether at 700 K, the number that goes in the JANAF column."
  study: 'report(entropy(molecule("dimethyl ether"), temperature=700))'
- say: ["Binding energy of two stacked pyridines at 3.7 Å", "oops, forgot dispersion. Turn it on."]
  before: 'report(binding_energy(dimer("pyridine", distance=3.7)))'
  study: 'method(dispersion="d3"); report(binding_energy(dimer("pyridine", distance=3.7)))'
- say: "Schottky barrier height of the TiN/HfO2/Si stack under 1 V bias"
- say: "How happy is a magnesium atom taking the place of one Li in lithium metal? 2x2x2 cell, I want the energy penalty."
  study: 'report(substitution_energy(supercell(crystal("Li"), (2, 2, 2)), "Mg"))'
- say: "We have a CFD case for the burner that blows up above 1800 K and I suspect that the polynomial for formaldehyde is being extrapolated. Could you tabulate its constant-pressure heat capacity at 1000, 1500, 2000 and 2500 K, so I can overlay it on the fit? I've been staring at this since Monday."
  study: 'report(heat_capacity(molecule("formaldehyde"), temperature=[1000, 1500, 2000, 2500]))'
- say: "mayer BOs, SO2, per atom"
  study: 'report(bond_orders(molecule("SO2"), by="atom"))'
- say: "Can you do the barrier for the rate-limiting step?"
- say: "One of our device engineers asked me what a missing atom does to the electronic structure of silicon and I found myself waving my hands. I'd like to send her something real. Please take a 2x2x2 silicon supercell, knock out one atom, and plot the density of states without relaxing anything."
  study: 'report(density_of_states(vacancy(supercell(crystal("Si"), (2, 2, 2)))))'
- say: "Taking hydrogen off cyclohexane all the way to benzene: what's the bare electronic energy change, no thermal terms?"
  study: 'report(reaction_energy(["cyclohexane"], ["benzene", "H2"]))'
- say: "LiH rocksalt E at a=3.9,4.0,4.1"
  study: ['report(energy(crystal("LiH", lattice="rocksalt", a=[3.9, 4.0, 4.1])))', 'report(energy(crystal("LiH", a=[3.9, 4.0, 4.1])))']
- say: ["Zero-point energy of water", "and for D2O instead?"]
  before: 'report(zero_point_energy(molecule("water")))'
  study: 'report(zero_point_energy(set_isotope(molecule("water"), "D", every=True)))'
- say: "Viscosity of propylene carbonate at -20 C, we have a cold crank spec to meet."
- say: "How hindered is the methyl rotor in acetaldehyde? I need the height of the hump it goes over."
  study: 'report(rotation_barrier(molecule("acetaldehyde")))'
- say: "Hi there, I'm from the analytical side and was told you're the one to ask. We're picking a dopant gas for a photoionisation detector, and I want whichever ionises most easily. The options on the shelf are acetone, toluene and anisole. Which of them has the lowest ionisation energy?"
  study: ['report(lowest(ionisation_energy(molecule(["acetone", "toluene", "anisole"]))))', 'report(ranked(ionisation_energy(molecule(["acetone", "toluene", "anisole"]))))']
- say: ["CO on Ni(111) top site, adsorption energy", "also bridge and fcc"]
  before: 'report(adsorption_energy(surface(crystal("Ni"), (1, 1, 1)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Ni"), (1, 1, 1)), "CO", site=["top", "bridge", "fcc"]))'
- say: "NF3 inversoin barrier"
  study: 'report(inversion_barrier(molecule("NF3")))'
- say: "Set the Pt(111) electrode to 0.9 V vs RHE and give me the ORR overpotential."
- say: "If the radical anion of ethylene carbonate is allowed to find its own shape, what does it look like?"
  study: ['report(relax(molecule("ethylene carbonate", charge=-1)))', 'report(relax(set_state(molecule("ethylene carbonate"), charge=-1)))']
- say: ["Enthalpy of methane at 800 K", "I actually wanted the free energy"]
  before: 'report(enthalpy(molecule("methane"), temperature=800))'
  study: 'report(gibbs_energy(molecule("methane"), temperature=800))'
- say: "My line manager wants to see 'the fluorine effect' on a slide, by which I think he means any number that changes. Could you start from benzene, replace one hydrogen with fluorine, and give me the dipole moment of the result? Don't bother optimising, it's for a five-minute update."
  study: ['report(dipole(substitute("benzene", "F", element="H")))', 'report(dipole(molecule("fluorobenzene")))']
- say: "H(T) N2 at 500 1000 1500 K"
  study: 'report(enthalpy(molecule("N2"), temperature=[500, 1000, 1500]))'
- say: "I'm building a little microkinetic model for CO2 methanation in my spare time, because the plant data make no sense at the top of the bed. It has to be thermodynamically consistent, so I need the overall entropy change of CO2 + 4 H2 -> CH4 + 2 H2O at 573 K. Can you do that one?"
  study: 'report(reaction_entropy(["CO2", "H2"], ["CH4", "H2O"], temperature=573))'
- say: "spin-orbit splitting of the GaAs valence band"
- say: "Is hydrazine stable with respect to its elements at room temperature, free-energy-wise?"
  study: 'report(formation_gibbs_energy(molecule("hydrazine")))'
- say: ["HOMO of anisole", "in ethanol", "no, back to gas phase, but use B3LYP"]
  before: 'method(solvent="ethanol"); report(homo(molecule("anisole")))'
  study: 'method(functional="B3LYP"); report(homo(molecule("anisole")))'
- say: "spin dens cube NO2"
  study: 'report(density_cube(molecule("NO2"), spin_density=True))'
- say: ["surface energy of Si(100)", "don't relax it, as-cut only"]
  before: 'report(surface_energy(crystal("Si"), miller=(1, 0, 0)))'
  study: 'report(surface_energy(crystal("Si"), miller=(1, 0, 0), relax=False))'
- say: "Will this compound be Ames positive? O=[N+]([O-])c1ccc(N)cc1"
- say: "We're seeing more enol than I expected in the photoionisation data from the flat flame, and my colleague insists it can't be converting to the aldehyde on the way to the detector. Could you find the barrier from vinyl alcohol to acetaldehyde with a nudged elastic band? kJ/mol would be handiest."
  study: 'report(neb(molecule("vinyl alcohol"), molecule("acetaldehyde")), unit="kJ/mol")'
- say: "Fe vac formation 2x2x2"
  study: 'report(vacancy_energy(supercell(crystal("Fe"), (2, 2, 2))))'
- say: "How deep is the first empty level of sulfur dioxide? We're thinking of it as a film-forming additive."
  study: 'report(lumo(molecule("sulfur dioxide")))'
- say: "I need the dissociation energy of ethanol."
- say: "Apologies for the pedestrian request. Our ELN insists on having a computed record attached to each reference solvent, and the one for tetrahydrofuran is empty. Could you give me its dipole moment and its HOMO-LUMO gap from a single calculation? No optimisation required."
  study: ['report(single_point(molecule("tetrahydrofuran"), properties=("dipole", "gap")))', 'report(dipole(molecule("tetrahydrofuran"))); report(gap(molecule("tetrahydrofuran")))']
- say: "How much does the (110) face of lithium resist giving up an electron to the vacuum?"
  study: 'report(work_function(surface(crystal("Li"), (1, 1, 0))))'
- say: ["Scan H2 at 0.6, 0.7, 0.75, 0.8 and 0.9 Å and give me the energies", "just give me where the minimum is"]
  before: 'report(energy(set_distance("H2", [0.6, 0.7, 0.75, 0.8, 0.9])))'
  study: 'report(equilibrium_distance(energy(set_distance("H2", [0.6, 0.7, 0.75, 0.8, 0.9]))))'
- say: "alpha (polarisability) Xe, Ar, Kr"
  study: 'report(polarizability(molecule(["Xe", "Ar", "Kr"])))'
- say: ["Proton affinity of isobutene", "at 600 K, which is where the zeolite runs"]
  before: 'report(proton_affinity(molecule("isobutene")))'
  study: 'report(proton_affinity(molecule("isobutene"), temperature=600))'
- say: "Run 100 ns of classical MD on the kinase with AMBER and explicit water."
- say: "In my dimer.xyz, how much does the first molecule feel each of its neighbours? I want the pairwise breakdown rather than a binding energy."
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: "The solid-state team presses their pellets at silly pressures and they've started to wonder whether the halide itself compresses enough to matter. As a first go, can you relax the unit cell of LiCl under 1 GPa of external pressure? They'd like it before their Wednesday stand-up."
  study: 'report(relax_cell(crystal("LiCl"), external_pressure="1 GPa"))'
- say: "dG 2SO2 + O2 = 2SO3, 700K"
  study: 'report(reaction_gibbs_energy(["SO2", "O2"], ["SO3"], temperature=700))'
- say: "Neutral CO2 with a charge of +1, ionisation energy, as a singlet."
- say: ["What's the IR spectrum of acetone?", "Swap that for ethyl acetate, I picked the wrong residual solvent."]
  before: 'report(ir_spectrum(molecule("acetone")))'
  study: 'report(ir_spectrum(molecule("ethyl acetate")))'
- say: "A reviewer at the agency has asked whether the dipole we quoted for ethanolamine was for the right conformer, and honestly I don't know. Could you generate its conformers, optimise them all, and give me the dipole moment of whichever comes out lowest? Our response is due on the 30th."
  study: 'report(dipole(lowest(energy(relax(conformers("ethanolamine"))))))'
- say: "Pluck one hydrogen atom off silane and let what's left settle. What shape does it end up?"
  study: ['report(relax(remove_atom("silane", element="H")))', 'report(relax(molecule("SiH3")))']
- say: "E for: C 0 0 0 / O 0 0 1.128 (angstrom)"
  study: 'report(energy(coordinates("C 0 0 0\nO 0 0 1.128")))'
- say: "Is optimised ketene a true minimum? I want to see that none of the modes comes out imaginary."
  study: 'report(frequencies(molecule("ketene")))'
- say: "hi, are you free to do a few calcs for the battery project this afternoon"
- say: ["Lattice constant of GaAs", "then use that lattice constant for the band gap, and show only the gap"]
  before: 'report(lattice_constant(crystal("GaAs")))'
  study: 'report(band_gap(crystal("GaAs", a=lattice_constant(crystal("GaAs")))))'
- say: "C-F BDE CF4 298K enthalpy"
  study: 'report(bond_dissociation_enthalpy(molecule("CF4"), elements="C-F"))'
- say: "We use magnesia as a support and it goes off if the drums are left open, which the warehouse keeps doing. There's a model with one water on the surface in data/slab.xyz. Could you tell me the binding energy of that water to the slab, in kJ/mol, with D3 switched on? I want to scare them with it."
  study: 'method(dispersion="d3"); report(binding_energy(structure("data/slab.xyz")), unit="kJ/mol")'
- say: "Full elastic tensor C11, C12, C44 for copper, and its yield strength."
- say: ["electron affinity of O2", "and its ionization energy, both in eV"]
  before: 'report(electron_affinity(molecule("O2")))'
  study: 'report(electron_affinity(molecule("O2")), unit="eV"); report(ionisation_energy(molecule("O2")), unit="eV")'
- say: "slab.xyz in data/ - frag charges + purity"
  study: ['report(fragment_analysis(structure("data/slab.xyz")))', 'report(fragment_charges(structure("data/slab.xyz"))); report(fragment_purity(structure("data/slab.xyz")))']
- say: "How do the electron energies in gallium phosphide vary across the Brillouin zone?"
  study: 'report(band_structure(crystal("GaP")))'
- say: "We're down-selecting high-voltage solvents and I've budget to test only two in coin cells. I know that it's a crude screen, but let's go by the HOMO. Of sulfolane, acetonitrile, dimethyl carbonate, fluoroethylene carbonate and 1,3-dioxolane, give me the two with the lowest HOMO energies."
  study: 'report(best(homo(molecule(["sulfolane", "acetonitrile", "dimethyl carbonate", "fluoroethylene carbonate", "1,3-dioxolane"])), count=2))'
- say: "Solvation free energy of acetanilide in octanol"
- say: "Does silylene, SiH2, prefer its two spare electrons paired or unpaired, and by what margin?"
  study: 'report(spin_gap(molecule("SiH2")))'
- say: "I'm writing the hydrogen addition step into our pyrolysis mechanism and want a starting structure for the product radical that isn't hand-drawn. Would you stick one extra H atom on ethylene and optimise the thing? Default settings are fine, I'll refine it later on the big cluster."
  study: ['report(relax(add_atom("ethylene", "H")))', 'report(relax(add_atom("ethylene", "H", element="C")))']
- say: ["Conformer populations of 1,2-dichloroethane", "at 233 K, we run that step at minus forty"]
  before: 'report(conformer_ranking(molecule("1,2-dichloroethane")))'
  study: 'report(conformer_ranking(molecule("1,2-dichloroethane"), temperature=233))'
- say: "aspirin hydration energy kcal/mol"
  study: 'report(solvation_energy(molecule("aspirin"), solvent="water"), unit="kcal/mol")'
- say: "What's the etch rate of SiO2 in a C4F8/Ar plasma at 20 mTorr?"
- say: ["Reaction energy for ethanol to ethylene plus water", "give me the enthalpy instead", "at 650 K"]
  before: 'report(reaction_enthalpy(["ethanol"], ["ethylene", "water"]))'
  study: 'report(reaction_enthalpy(["ethanol"], ["ethylene", "water"], temperature=650))'
- say: "Our anode-free cells plate lithium straight onto the copper foil and the nucleation is all over the place. I'd like one simple number to anchor the discussion at the offsite next week. What is the adsorption energy of a single Li atom in the fcc hollow of Cu(111)? In eV, thanks."
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 1, 1)), "Li", site="fcc"), unit="eV")'
- say: "BN cubic gap pbesol"
  study: ['method(functional="PBEsol"); report(band_gap(crystal("BN", lattice="zincblende")))', 'method(functional="PBEsol"); report(band_gap(crystal("BN")))']
- say: "How deep is the well holding the two methyls of ethane together, bottom of the curve to separated radicals, leaving vibrations out of it?"
  study: 'report(bond_dissociation_energy(molecule("ethane"), elements="C-C"))'
- say: "Need the numbers for DME, usual settings."
- say: "acetate anion ESP cube"
  study: ['report(potential_cube(molecule("acetate")))', 'report(potential_cube(deprotonate("acetic acid")))']
- say: "I've been going back and forth with our Shanghai site about which tautomer to register in the compound database, and it's getting a bit heated. Could you optimise both 2-pyridone and 2-hydroxypyridine in implicit water and rank them by energy? Whatever comes out, we'll go with it."
  study: 'method(solvent="water"); report(ranked(energy(relax(molecule(["2-pyridone", "2-hydroxypyridine"])))))'
- say: ["forces on water.xyz", "ok that's not converged, relax it instead"]
  before: 'report(forces(structure("water.xyz")))'
  study: 'report(relax(structure("water.xyz")))'
- say: "How does the energy of iridium change as you squash and expand it? I'd like the fitted curve with V0 and B."
  study: 'report(equation_of_state(crystal("Ir")))'
- say: ["Heat of formation of ammonia", "compare PBE, BLYP and B3LYP"]
  before: 'report(formation_enthalpy(molecule("ammonia")))'
  study: 'method(functional=["PBE", "BLYP", "B3LYP"]); report(formation_enthalpy(molecule("ammonia")))'
- say: "Redo the Pt surface energies with r2SCAN."
- say: "The facilities group wants to replace SF6 in the chamber clean and asked for something that shows how much the alternatives absorb in the infrared. I'm not going to attempt a GWP, I only want the picture. Can you give me a simulated IR absorption spectrum of carbonyl fluoride, COF2? No hurry."
  study: 'report(ir_spectrum(molecule("COF2")))'
- say: "If I burn carbon monoxide to CO2 in an ideal fuel cell at 1073 K, what's the most work I could get out of the reaction?"
  study: 'report(reaction_gibbs_energy(["CO", "O2"], ["CO2"], temperature=1073))'
- say: "List every one-electron level of nitrogen gas for me, I'm lining them up against a UPS trace."
  study: 'report(orbital_energies(molecule("N2")))'
- say: ["NEB from HCN to HNC", "use 9 images and report it in kcal/mol"]
  before: 'report(neb(molecule("HCN"), molecule("HNC")))'
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=9), unit="kcal/mol")'
- say: "Adiabatic flame temperature of ammonia in air, please."
- say: "Hartree-Fock energy LiF molecule"
  study: 'method(functional="HF"); report(energy(molecule("LiF")))'
- say: "For the e-methanol pitch, the investors want one of those staircase diagrams, and they want it by tonight. Could you do the gas-phase energy profile from CO to formaldehyde to methanol, making up the hydrogens with H2? Put it in kJ/mol and I'll make it pretty."
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]), unit="kJ/mol")'
- say: "Lattice constant of toluene vapour."
- say: "Our shock tube colleagues are convinced the hydroperoxide falls apart faster than the mechanism says, and I'd like to at least watch it vibrate when it's hot. Can you run molecular dynamics on H2O2 at 1200 K for 250 fs with a 0.5 fs step? I realise that's far too short to prove anything."
  study: 'report(molecular_dynamics(molecule("H2O2"), temperature=1200, duration=250, timestep=0.5))'
- say: "How much does the cyano radical want one more electron?"
  study: 'report(electron_affinity(molecule("CN")))'
- say: ["dipole of CCOC(=O)C", "sorry, wrong SMILES, it should be COC(=O)OC"]
  before: 'report(dipole(smiles("CCOC(=O)C")))'
  study: 'report(dipole(smiles("COC(=O)OC")))'
- say: "butane CCCC dihedral 60, 120, 180 single pts"
  study: ['report(energy(set_dihedral("butane", [60, 120, 180], elements="C-C-C-C")))', 'report(energy(set_dihedral("butane", [60, 120, 180])))']
- say: ["Work function of Ag(100)", "Could you add the surface energy of that face?"]
  before: 'report(work_function(surface(crystal("Ag"), (1, 0, 0))))'
  study: 'report(work_function(surface(crystal("Ag"), (1, 0, 0)))); report(surface_energy(crystal("Ag"), miller=(1, 0, 0)))'
- say: "Suggest a synthesis route to this intermediate that avoids palladium."
- say: "I'm trying to explain to a room of process engineers why chlorine is so much easier to crack in the plasma than nitrogen. A little table would do it. Please give me the atomization energies of Cl2, O2 and N2 in eV; plain electronic values, nothing fancy. Thanks ever so much."
  study: 'report(atomization_energy(molecule(["Cl2", "O2", "N2"])), unit="eV")'
- say: "Snap dimethyl ether at a C-O bond and tell me the total energy of each of the two pieces."
  study: 'report(energy(break_bond("dimethyl ether", elements="C-O")))'
- say: "COM of water.xyz, no calc"
  study: 'report(measure(structure("water.xyz"), measures="centre_of_mass"))'
- say: "Adsorb CO on the catalyst and see how strongly it binds."
- say: ["Cp of nitrogen at 1500 K", "same for steam and CO2, keep the nitrogen", "and all of them at 2000 K rather than 1500"]
  before: 'report(heat_capacity(molecule(["N2", "water", "CO2"]), temperature=1500))'
  study: 'report(heat_capacity(molecule(["N2", "water", "CO2"]), temperature=2000))'
- say: "We have a bioisostere discussion on Tuesday and somebody is bound to claim that tetrazole is 'just like' a carboxylic acid. I'd like to come armed. Could you calculate the gas-phase acidities of 1H-tetrazole and formic acid, both with PBE0, in kcal/mol?"
  study: 'method(functional="PBE0"); report(gas_phase_acidity(molecule(["1H-tetrazole", "formic acid"])), unit="kcal/mol")'
- say: "relax O on Pt(111) fcc, 2x2x3 slab, just the geom"
  study: 'report(relax(add_adsorbate(surface(crystal("Pt"), (1, 1, 1), (2, 2, 3)), "O", site="fcc")))'
- say: "Fluorescence lifetime and emission wavelength of coumarin for our assay."
- say: "What would a bottle of benzene vapour have to absorb, as heat at 298 K, to end up as nothing but loose C and H atoms? Per mole."
  study: ['report(atomization_enthalpy(molecule("benzene")))', 'report(atomization_enthalpy(molecule("benzene"), temperature=298))']
- say: "Sorry, me again. The TCAD people say their silicon deck assumes a lattice parameter of exactly 5.431 Å and they don't want me 'improving' it. Could you get the band gap at that value, with a 6x6x6 k-point grid? They've promised this is the last request this week."
  study: ['method(kpoints=(6, 6, 6)); report(band_gap(crystal("Si", a=5.431)))', 'method(kpoints=(6, 6, 6)); report(band_gap(set_lattice_constant(crystal("Si"), 5.431)))']
- say: ["Bond orders between the atoms in carbon monoxide", "plus the partial charges"]
  before: 'report(bond_orders(molecule("carbon monoxide"), by="atom"))'
  study: 'report(bond_orders(molecule("carbon monoxide"), by="atom")); report(atomic_charges(molecule("carbon monoxide")))'
