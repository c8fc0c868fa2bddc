# Model-written and model-labelled. A request with no study should be asked about.
- say: "Ozone is the star of my atmospheric chemistry essay, and I would like to quote a bond length and angle that I calculated myself."
  study: 'report(relax("ozone"))'
- say: "opt ethane, PBE0"
  study: 'method(functional="PBE0"); report(relax("ethane"))'
- say: "Referee two wants BLYP, for reasons best known to himself. Please give me the optimised structure of formaldehyde with it."
  study: 'method(functional="BLYP"); report(relax("formaldehyde"))'
- say: "forces methanol"
  study: 'report(forces("methanol"))'
- say: "Just got my account working, hooray. To celebrate, a B3LYP total energy for one water molecule, please."
  study: 'method(functional="B3LYP"); report(energy("water"))'
- say: "What's the fluorescence lifetime of anthracene?"
- say: "I have a valence spectrum of thiophene to compare with, so a density of states for the molecule would be very handy."
  study: ['report(density_of_states(molecule("thiophene")))', 'report(density_of_states(relax("thiophene")))']
- say: "How much room is there between benzene's filled and empty levels?"
  study: ['report(gap(molecule("benzene")))', 'report(gap(relax("benzene")))']
- say: "It would help to know the number of hartrees for a helium atom."
  study: ['report(energy("He"))', 'report(energy("He"),unit="Ha")']
- say: "There's a nice lecture demo with liquid air and a magnet. To go with it I'd like the singlet-triplet splitting of O2."
  study: ['report(spin_gap("O2"))', 'report(spin_gap("O2",relax=True))', 'report(spin_gap("O2",multiplicities=(3,1)))', 'report(spin_gap("O2",multiplicities=(3,1),relax=True))', 'report(spin_gap("O2",multiplicities=(1,3)))', 'report(spin_gap("O2",multiplicities=(1,3),relax=True))']
- say: ["Energy of neon at hgrid 0.4.", "Try 0.35 and 0.3 too."]
  before: 'method(hgrid=0.4); report(energy("Ne"))'
  study: 'report(energy("Ne",hgrid=[0.4,0.35,0.3]))'
- say: "HCN dipole"
  study: ['report(dipole(molecule("HCN")))', 'report(dipole(relax("HCN")))']
- say: "Get me the energy of [Fe(H2O)6]2+."
- say: "single point water.xyz LDA"
  study: 'method(functional="LDA"); report(energy(structure("water.xyz")))'
- say: ["Total energy of acetylene.", "Finer grid please, 0.3 bohr."]
  before: 'report(energy("acetylene"))'
  study: 'method(hgrid=0.3); report(energy("acetylene"))'
- say: "Run neutral water as a doublet."
- say: "How does the frontier orbital spacing of formaldehyde come out in LDA?"
  study: ['method(functional="LDA"); report(gap(molecule("formaldehyde")))', 'method(functional="LDA"); report(gap(relax("formaldehyde")))']
- say: "We use argon as the buffer gas, but it's the dopant I care about: what is the vertical ionisation energy of benzene?"
  study: 'report(ionisation_energy("benzene"))'
- say: "Bend CO2 to 170 and 160 degrees and tell me the energy at each."
  study: 'report(energy(set_angle("CO2",[170,160])))'
- say: "How happy is ammonia in ethanol compared with the gas phase?"
  study: ['report(solvation_energy("ammonia",solvent="ethanol"))', 'report(solvation_energy("ammonia",solvent="ethanol",relax=True))']
- say: "Hydroxyl grabs electrons in our discharge, or so we think. What adiabatic electron affinity do you get for the OH radical?"
  study: 'report(electron_affinity("OH",relax=True))'
- say: "CASSCF on C2, eight electrons in eight orbitals."
- say: "Would SiH2 rather have its spins paired or parallel?"
  study: ['report(spin_gap("SiH2"))', 'report(spin_gap("SiH2",relax=True))', 'report(spin_gap("SiH2",multiplicities=(1,3)))', 'report(spin_gap("SiH2",multiplicities=(1,3),relax=True))']
- say: "By how much is methanol stabilised on going from vacuum into water?"
  study: ['report(solvation_energy("methanol",solvent="water"))', 'report(solvation_energy("methanol",solvent="water",relax=True))']
- say: "Solvation energy of phenol in DMSO."
- say: "We do our recrystallisations from ethanol, which got me wondering what the solvation energy of urea is in that solvent."
  study: ['report(solvation_energy("urea",solvent="ethanol"))', 'report(solvation_energy("urea",solvent="ethanol",relax=True))']
- say: "Can the CN radical hold one more electron? Give me the number."
  study: ['report(electron_affinity("CN"))', 'report(electron_affinity("CN",relax=True))']
- say: "Astrochemists see both HCN and HNC in cold clouds. After optimising them, how much higher is HNC in energy than HCN?"
  study: ['report(reaction_energy(["HCN"], ["HNC"], relax=True))', 'report(reaction_energy(["HCN"],["HNC"],relax=True))']
- say: "Counting only electronic energy, how downhill is CO + H2 to formaldehyde?"
  study: ['report(reaction_energy(["CO","H2"],["formaldehyde"]))', 'report(reaction_energy(["CO","H2"],["formaldehyde"],relax=True))']
- say: "The amide in my model feels too weakly polar. What dipole does formamide have when it sits in implicit water?"
  study: ['method(solvent="water"); report(dipole(molecule("formamide")))', 'method(solvent="water"); report(dipole(relax("formamide")))']
- say: "How many valence electrons will you be treating in benzene?"
  study: 'report(measure("benzene",measures="valence_electron_count"))'
- say: "Watch the charge separation in LiF grow: dipoles at 1.5, 1.8 and 2.1 Å."
  study: 'report(dipole(set_distance("LiF",[1.5,1.8,2.1])))'
- say: "formic acid: relax, then HOMO"
  study: 'report(homo(relax("formic acid")))'
- say: "Does the peroxide H2O2 carry a net dipole once it has relaxed?"
  study: 'report(dipole(relax("H2O2")))'
- say: "Our force field gives a suspiciously weak hydrogen bond. As a reference, what does DFT give for the binding energy in \"my dimer.xyz\"?"
  study: ['report(binding_energy(structure("my dimer.xyz")))', 'report(binding_energy(structure("my dimer.xyz"),relax=True))']
- say: "Does ozone have a positive end and a negative end, and how strong is that?"
  study: ['report(dipole(molecule("ozone")))', 'report(dipole(relax("ozone")))']
- say: "The microwave group next door is about to measure OCS. Can we predict its bond lengths before they do?"
  study: 'report(relax("OCS"))'
- say: "hydration energy acetic acid"
  study: ['report(solvation_energy("acetic acid",solvent="water"))', 'report(solvation_energy("acetic acid",solvent="water",relax=True))']
- say: "How far apart do the nuclei in Cl2 like to sit?"
  study: 'report(relax("Cl2"))'
- say: "Our combustion people think in kJ/mol and nothing else, so please use that when you give me the atomization energy of propane."
  study: ['report(atomization_energy("propane"),unit="kJ/mol")', 'report(atomization_energy("propane",relax=True),unit="kJ/mol")']
- say: "This is the baseline for a longer project on heterocycles. For now I only need furan's HOMO-LUMO gap, in eV."
  study: ['report(gap(molecule("furan")),unit="eV")', 'report(gap(relax("furan")),unit="eV")']
- say: "Dunk a sodium cation in water: what energy is released?"
  study: 'report(solvation_energy("Na+",solvent="water"))'
- say: "Last month I did pyridine, and that went fine. Today it's pyrrole's turn, and I need its dipole moment."
  study: ['report(dipole(molecule("pyrrole")))', 'report(dipole(relax("pyrrole")))']
- say: "A friend in plasma physics asked me for the electron affinity of the chlorine atom, and I promised a calculated number by lunch."
  study: 'report(electron_affinity("Cl"))'
- say: ["Get the gap of acetone.", "Sorry, I meant acetaldehyde."]
  before: 'report(gap("acetone"))'
  study: 'report(gap("acetaldehyde"))'
- say: "Our old code works in atomic units throughout, so optimise LiH and give me its bond length in bohr."
  study: 'report(relax("LiH"),length_unit="bohr")'
- say: "Everyone says LDA overbinds, but I've never seen it for myself. Run the atomization energy of N2 in LDA and in PBE so I can."
  study: ['report(atomization_energy("N2",functional=["LDA","PBE"]))', 'report(atomization_energy("N2",functional=["LDA","PBE"],relax=True))']
- say: "Gap of pyridine using wB97X-D."
- say: "The MO diagram in our textbook looks wrong to me. Would you list the orbital energies of dinitrogen so I can check the ordering?"
  study: ['report(orbital_energies(molecule("N2")))', 'report(orbital_energies(relax("N2")))']
- say: ["What are the forces in ozone?", "Relax it first, then show them."]
  before: 'report(forces("ozone"))'
  study: 'report(forces(relax("ozone")))'
- say: "Li2 scan 2.4 2.6 2.8 3.0 Å"
  study: 'report(energy(set_distance("Li2",[2.4,2.6,2.8,3.0])))'
- say: "Sorry to bother you on a Friday. Could you relax methanol with PBE0 and then tell me the dipole of the result?"
  study: 'method(functional="PBE0"); report(dipole(relax("methanol")))'
- say: "Nucleophiles attack the carbonyl, as I keep telling the second years. Get me the LUMO energy of acetaldehyde to go with the story."
  study: ['report(lumo(molecule("acetaldehyde")))', 'report(lumo(relax("acetaldehyde")))']
- say: "quartet N atom energy"
  study: 'report(energy(molecule("N",multiplicity=4)))'
- say: "I'm drawing up Jahn-Teller examples and the methane cation is the classic. Could you relax CH4 with a charge of +1?"
  study: 'report(relax(molecule("methane",charge=1)))'
- say: "I wonder what hydronium looks like at its minimum."
  study: 'report(relax("H3O+"))'
- say: "All the bonds in ethane added together are worth how much electronic energy?"
  study: ['report(atomization_energy("ethane"))', 'report(atomization_energy("ethane",relax=True))']
- say: ["B3LYP dipole for HCl.", "Put PBE0 next to it."]
  before: 'method(functional="B3LYP"); report(dipole("HCl"))'
  study: 'report(dipole("HCl",functional=["B3LYP","PBE0"]))'
- say: "What pull do the atoms feel in H2 held at 1.0 Å?"
  study: 'report(forces(set_distance("H2",1.0)))'
- say: "I need the first singlet excitation energy of formaldehyde for a photochemistry proposal."
- say: "I'm after the first empty level in CO2."
  study: ['report(lumo(molecule("CO2")))', 'report(lumo(relax("CO2")))']
- say: ["Energy of methanol in implicit water.", "Back to vacuum."]
  before: 'method(solvent="water"); report(energy("methanol"))'
  study: ['report(energy("methanol"))', 'method(solvent="none"); report(energy("methanol"))']
- say: "The database only exported a SMILES string, CC(=O)C, and I need a dipole for that compound before the meeting."
  study: ['report(dipole(smiles("CC(=O)C")))', 'report(dipole(relax(smiles("CC(=O)C"))))']
- say: "What's the dipole moment?"
- say: "Ions are where continuum models earn their keep. How large a solvation energy does chloride get in water?"
  study: 'report(solvation_energy("Cl-",solvent="water"))'
- say: ["Find the structure of NO2.", "Now as the anion."]
  before: 'report(relax("NO2"))'
  study: 'report(relax(molecule("NO2",charge=-1)))'
- say: "How deep is the least bound orbital of hydrogen fluoride under PBE0?"
  study: ['method(functional="PBE0"); report(homo(molecule("HF")))', 'method(functional="PBE0"); report(homo(relax("HF")))']
- say: "Let phosphine settle into whatever shape it prefers."
  study: 'report(relax("phosphine"))'
- say: "Triplet hydrogen atom energy."
- say: "dipole NaCl molecule"
  study: ['report(dipole(molecule("NaCl")))', 'report(dipole(relax("NaCl")))']
- say: "To illustrate a periodic trend for my evening class, would you calculate ionisation energies for Li, Na and K atoms?"
  study: 'report(ionisation_energy(["Li","Na","K"]))'
- say: "What is the pKa of formic acid in THF?"
- say: "MP2 binding curve for two argon atoms"
- say: "LUMO, SO2, BLYP"
  study: ['method(functional="BLYP"); report(lumo(molecule("SO2")))', 'method(functional="BLYP"); report(lumo(relax("SO2")))']
- say: "Since we're designing a donor-acceptor pair, I'd like to know where both the HOMO and the LUMO of aniline lie."
  study: ['report(homo(molecule("aniline"))); report(lumo(molecule("aniline")))', 'report(homo(relax("aniline"))); report(lumo(relax("aniline")))']
- say: "I need a bending potential for a toy model. Take water through angles of 95, 100, 105, 110 and 115 degrees and record the energy."
  study: 'report(energy(set_angle("water",[95,100,105,110,115])))'
- say: "IEs: He, Ne, Ar"
  study: 'report(ionisation_energy(["He","Ne","Ar"]))'
- say: ["Optimise N2O.", "What's its dipole at that geometry?"]
  before: 'report(relax("N2O"))'
  study: ['report(dipole(relax("N2O")))', 'report(relax("N2O")); report(dipole(relax("N2O")))']
- say: "Do the ammonia dipole in ORCA so that it matches my older runs."
- say: "What photon energy just removes an electron from water, nuclei frozen?"
  study: 'report(ionisation_energy("water"))'
- say: "The threshold in our photoionisation data should match the adiabatic value, so that's the ionisation energy I want for NO."
  study: 'report(ionisation_energy("NO",relax=True))'
- say: "How tightly do the two molecules in \"my dimer.xyz\" hold on to each other?"
  study: ['report(binding_energy(structure("my dimer.xyz")))', 'report(binding_energy(structure("my dimer.xyz"),relax=True))']
- say: "I want to fit a Morse curve by hand this evening. Energies of HF at 0.8, 0.9, 1.0, 1.1 and 1.2 Å should be enough to go on."
  study: 'report(energy(set_distance("HF",[0.8,0.9,1.0,1.1,1.2])))'
- say: "The cluster is quiet tonight, so take 2 nodes and get the optimised geometry of naphthalene."
  study: 'report(relax("naphthalene"))'
- say: "I'll be feeding the geometry into something fussy later, so optimise ethylene until forces are under 0.0001 Ha/bohr."
  study: 'method(force_tolerance=0.0001); report(relax("ethylene"))'
- say: "ethanol energy, nlcc psp"
  study: 'method(pseudopotential="nlcc"); report(energy("ethanol"))'
- say: "Our extraction runs in mesitylene, oddly enough. Can you estimate phenol's solvation energy there?"
  study: ['report(solvation_energy("phenol",solvent="mesitylene"))', 'report(solvation_energy("phenol",solvent="mesitylene",relax=True))']
- say: ["LUMO of pyridine.", "I'd like the HOMO as well."]
  before: 'report(lumo("pyridine"))'
  study: 'report(lumo("pyridine")); report(homo("pyridine"))'
- say: "Fluorine is famously badly described, and I'm morbidly curious. What does BLYP make of the F2 atomization energy?"
  study: ['method(functional="BLYP"); report(atomization_energy("F2"))', 'method(functional="BLYP"); report(atomization_energy("F2",relax=True))']
- say: ["Energy of CO at 1.05, 1.10 and 1.15 Å.", "Extend it with 1.20 and 1.25."]
  before: 'report(energy(set_distance("CO",[1.05,1.10,1.15])))'
  study: 'report(energy(set_distance("CO",[1.05,1.10,1.15,1.20,1.25])))'
- say: "Trace how N2's energy climbs at 1.1, 1.3 and 1.5 Å."
  study: 'report(energy(set_distance("N2",[1.1,1.3,1.5])))'
- say: "Proton NMR shifts for ethanol would help me assign this spectrum."
- say: "How lopsided is the charge in chloromethane, in debye?"
  study: ['report(dipole(molecule("chloromethane")))', 'report(dipole(relax("chloromethane")))']
- say: ["Electron affinity of the O atom.", "Same for carbon."]
  before: 'report(electron_affinity("O"))'
  study: ['report(electron_affinity("C"))', 'report(electron_affinity(["O","C"]))']
- say: "H2O gap, PBE vs LDA"
  study: ['report(gap(molecule("H2O"),functional=["PBE","LDA"]))', 'report(gap(relax("H2O"),functional=["PBE","LDA"]))']
- say: "For the supporting information I must show that the box is large enough. Energy of the fluoride anion with crmult 5, 6, 7 and 8, please."
  study: 'report(energy("F-",crmult=[5,6,7,8]))'
- say: "benzene DOS"
  study: 'report(density_of_states("benzene"))'
- say: ["Dipole of urea.", "And in acetonitrile solution?"]
  before: 'report(dipole("urea"))'
- say: "acetone dipole in chloroform"
- say: "The noble gases are supposed to be a hard test. Try the binding energy of the argon dimer at 3.5, 3.8 and 4.1 Å, with D3."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("Ar",distance=[3.5,3.8,4.1])))'
- say: "For the lab manual I want students to locate a minimum. Scan H2 at 0.65, 0.70, 0.75, 0.80 and 0.85 Å and fit the equilibrium distance."
  study: 'report(equilibrium_distance(energy(set_distance("H2",[0.65,0.70,0.75,0.80,0.85]))))'
- say: "Take the strain out of water.xyz for me."
  study: 'report(relax(structure("water.xyz")))'
- say: "I'd like methane's energy in the gas phase with the water solvent on, as one single run."
- say: "Is cyclopropane or propene lower once both have been optimised?"
  study: ['report(energy(relax(["cyclopropane","propene"])))', 'report(lowest(energy(relax(["cyclopropane","propene"]))))', 'report(ranked(energy(relax(["cyclopropane","propene"]))))']
- say: "The Si-H distance in silane is what I'm missing."
  study: 'report(relax("silane"))'
- say: "My advisor claims functionals hardly matter for polarity. Let's test her on the dipole of SO2 with LDA, PBE and B3LYP."
  study: ['report(dipole(molecule("SO2"),functional=["LDA","PBE","B3LYP"]))', 'report(dipole(relax("SO2"),functional=["LDA","PBE","B3LYP"]))']
- say: "We've been arguing over coffee about how open the angle in H2S really is. Could you optimise it and settle the matter?"
  study: 'report(relax("H2S"))'
- say: "I'm writing a note about self-interaction error. The energy of a lone hydrogen atom in LDA, PBE and PBE0 would make the point."
  study: 'report(energy("H",functional=["LDA","PBE","PBE0"]))'
- say: "Show me the whole ladder of one-electron levels in HCN."
  study: ['report(orbital_energies(molecule("HCN")))', 'report(orbital_energies(relax("HCN")))']
- say: ["Vertical ionisation energy of ethylene.", "Make it adiabatic."]
  before: 'report(ionisation_energy("ethylene"))'
  study: 'report(ionisation_energy("ethylene",relax=True))'
- say: ["I need furan's HOMO.", "Add thiophene and pyrrole."]
  before: 'report(homo("furan"))'
  study: 'report(homo(["furan","thiophene","pyrrole"]))'
- say: "N2 energy hgrid=0.3"
  study: 'method(hgrid=0.3); report(energy("N2"))'
- say: "EA of sulfur atom"
  study: 'report(electron_affinity("S"))'
- say: "I have a feeling the stacking is all van der Waals. With D3 switched on, what's the binding energy of two benzenes stacked 3.8 Å apart?"
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene",distance=3.8)))'
- say: "I'm putting together a problem sheet on conjugation and need HOMO-LUMO gaps for ethylene and butadiene for the answer key."
  study: ['report(gap(molecule(["ethylene","butadiene"])))', 'report(gap(relax(["ethylene","butadiene"])))']
- say: "Could you optimise benzene with the cc-pVTZ basis?"
- say: "Where does the top filled level of ethylene lie?"
  study: ['report(homo(molecule("ethylene")))', 'report(homo(relax("ethylene")))']
- say: "We are looking at electrolyte oxidation, and as a crude first indicator my boss wants the HOMO energy of acetonitrile."
  study: ['report(homo(molecule("acetonitrile")))', 'report(homo(relax("acetonitrile")))']
- say: "How dense is liquid acetone at room temperature?"
- say: "For a partitioning model I'm missing a single entry, which is the solvation energy of acetone in water. Kcal/mol would suit the spreadsheet."
  study: ['report(solvation_energy("acetone",solvent="water"),unit="kcal/mol")', 'report(solvation_energy("acetone",solvent="water",relax=True),unit="kcal/mol")']
- say: "adiabatic EA O2"
  study: 'report(electron_affinity("O2",relax=True))'
- say: "A student asked whether ammonium is a perfect tetrahedron and I said of course. Optimise NH4+ so that I can sleep tonight."
  study: 'report(relax("NH4+"))'
- say: "pyridine gap eV"
  study: ['report(gap(molecule("pyridine")),unit="eV")', 'report(gap(relax("pyridine")),unit="eV")']
- say: "CCSD(T) atomization energy of water, please."
- say: "Relax the structure in caffeine_final.xyz, I haven't made that file yet."
- say: "Which gives up an electron more readily, H2S or H2O?"
  study: ['report(ionisation_energy(["H2S","H2O"]))', 'report(lowest(ionisation_energy(["H2S","H2O"])))', 'report(ranked(ionisation_energy(["H2S","H2O"])))']
- say: "KS eigenvalues CH4"
  study: 'report(orbital_energies("CH4"))'
- say: "It's for an outreach poster about the halogens, so nothing fancy: the dipole moments of HF, HCl and HBr side by side."
  study: ['report(dipole(molecule(["HF","HCl","HBr"])))', 'report(dipole(relax(["HF","HCl","HBr"])))']
- say: "A GW quasiparticle HOMO for benzene is what the reviewer demands."
- say: ["Solvate formaldehyde in water and give the solvation energy.", "Switch to ethanol as the solvent."]
  before: 'report(solvation_energy("formaldehyde",solvent="water"))'
  study: 'report(solvation_energy("formaldehyde",solvent="ethanol"))'
- say: "Do a semiempirical PM6 pre-optimisation of toluene."
- say: "For a carbon atom, how far uphill from the triplet is the singlet?"
  study: 'report(spin_gap("C",multiplicities=(3,1)))'
- say: ["Stack two ethylenes at 4 Å and get the binding.", "Bring them in to 3.6."]
  before: 'report(binding_energy(dimer("ethylene",distance=4.0)))'
  study: ['report(binding_energy(dimer("ethylene",distance=3.6)))', 'report(binding_energy(molecule("ethylene dimer"), distance=3.6))']
- say: "Ionisation energy of my compound, vertical is fine."
- say: "Would going from a 0.45 to a 0.35 bohr grid change water's dipole?"
  study: 'report(dipole("water",hgrid=[0.45,0.35]))'
- say: "Does a fluorine atom want an extra electron, and how badly?"
  study: 'report(electron_affinity("F"))'
- say: ["How bound is \"my dimer.xyz\"?", "Include D3 this time."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
- say: "Having read that the pseudopotential can matter, I'd like the energy of HCl computed with the Krack set."
  study: 'method(pseudopotential="krack"); report(energy("HCl"))'
- say: "Where's the balance point, by mass, of water.xyz?"
  study: 'report(measure(structure("water.xyz"),measures="centre_of_mass"))'
- say: "Nitrenes are new to me and I'm starting small. Would you get the total energy of NH in its triplet state?"
  study: 'report(energy(molecule("NH",multiplicity=3)))'
- say: ["Relax hydrazine.", "Allow up to 200 steps."]
  before: 'report(relax("hydrazine"))'
  study: 'method(max_steps=200); report(relax("hydrazine"))'
- say: ["Gap for CO2 in LDA.", "Keep the settings and swap in CS2."]
  before: 'method(functional="LDA"); report(gap("CO2"))'
  study: 'method(functional="LDA"); report(gap("CS2"))'
- say: "Two methanes with centres 4 Å apart: do they attract, and by how much?"
  study: ['report(binding_energy(dimer("methane",distance=4.0)))', 'report(binding_energy(molecule("methane dimer"), distance=4.0))']
- say: ["Compute the energy of O2.", "That should be the singlet, actually."]
  before: 'report(energy("O2"))'
  study: 'report(energy(molecule("O2",multiplicity=1)))'
- say: "phenol HOMO"
  study: ['report(homo(molecule("phenol")))', 'report(homo(relax("phenol")))']
- say: "My thesis has a table of isomers with one hole in it. I need the energy of dimethyl ether minus that of ethanol, both optimised."
  study: 'report(reaction_energy(["ethanol"], ["dimethyl ether"], relax=True))'
- say: "CS2 minimise"
  study: 'report(relax("CS2"))'
- say: "How wide does the O-N-O angle open in nitrogen dioxide?"
  study: 'report(relax("NO2"))'
- say: "Ar atom total E"
  study: 'report(energy("Ar"))'
- say: "Before I burn the allocation, let's be sensible: compute methane's total energy at hgrid 0.5, 0.4 and 0.3."
  study: 'report(energy("methane",hgrid=[0.5,0.4,0.3]))'
- say: "Where does naphthalene absorb in the UV?"
- say: "OH- geometry opt"
  study: 'report(relax("OH-"))'
- say: "Carbenes come up in next week's seminar and I'd like to be prepared. How far above triplet CH2 is the singlet, with each state relaxed?"
  study: 'report(spin_gap("CH2",multiplicities=(3,1),relax=True))'
- say: "Are the atoms in water.xyz still being pushed anywhere?"
  study: 'report(forces(structure("water.xyz")))'
- say: "What does it cost to pull an electron off a neon atom?"
  study: 'report(ionisation_energy("Ne"))'
- say: ["Singlet minus triplet energy for NH.", "Let both states relax."]
  before: 'report(spin_gap("NH",multiplicities=(3,1)))'
  study: 'report(spin_gap("NH",multiplicities=(3,1),relax=True))'
- say: "My students never believe that carbon monoxide is almost nonpolar, so I'd like a computed dipole moment to put on tomorrow's slide."
  study: ['report(dipole(molecule("CO")))', 'report(dipole(relax("CO")))']
- say: ["Sodium atom's ionisation energy.", "How far is that from the measured 5.139 eV?"]
  before: 'report(ionisation_energy("Na"))'
  study: 'report(ionisation_energy("Na")-quantity(5.139,"eV"))'
- say: "Set the CO bond to the length I measured and compute the energy."
- say: ["Dipoles of CH3F, CH3Cl and CH3Br.", "Drop the bromide."]
  before: 'report(dipole(["CH3F","CH3Cl","CH3Br"]))'
  study: 'report(dipole(["CH3F","CH3Cl"]))'
- say: ["Give me water's dipole.", "Use my own geometry, water.xyz."]
  before: 'report(dipole("water"))'
  study: 'report(dipole(structure("water.xyz")))'
- say: ["Optimised geometry of HCl?", "Lengths in bohr, thanks."]
  before: 'report(relax("HCl"))'
  study: 'report(relax("HCl"),length_unit="bohr")'
- say: "I'm training a small neural potential and need a sanity point. Give me both the energy and the forces for water.xyz."
  study: ['report(single_point(structure("water.xyz"),properties=("energy","forces")))', 'report(energy(structure("water.xyz"))); report(forces(structure("water.xyz")))']
- say: ["Atomization energy of H2O with PBE.", "Repeat that with LDA in its place."]
  before: 'method(functional="PBE"); report(atomization_energy("H2O"))'
  study: 'method(functional="LDA"); report(atomization_energy("H2O"))'
- say: "Optimise ferrocene's cousin, the one we talked about."
- say: "Do PBE and BLYP agree on how long the CO bond is?"
  study: 'report(relax("CO",functional=["PBE","BLYP"]))'
- say: ["Energy of N2.", "Now with coupled cluster."]
  before: 'report(energy("N2"))'
- say: "Tell me whether boron trifluoride comes out flat."
  study: 'report(relax("BF3"))'
- say: "vertical IP, CO"
  study: 'report(ionisation_energy("CO"))'
- say: ["List water's orbital energies.", "Could it use crmult 8?"]
  before: 'report(orbital_energies("water"))'
  study: 'method(crmult=8); report(orbital_energies("water"))'
- say: "I'd rather not guess the grid. Step hgrid through 0.5, 0.45, 0.4, 0.35 and 0.3 for CO until its energy settles to 1 mHa."
  study: 'report(converge(energy("CO",hgrid=[0.5,0.45,0.4,0.35,0.3]),tolerance="1 mHa"))'
- say: "Hyperfine couplings of the methyl radical for our EPR fit, please."
- say: "ketene bond lengths pls"
  study: 'report(relax("ketene"))'
- say: "How much energy would rip methane into five separate atoms?"
  study: ['report(atomization_energy("methane"))', 'report(atomization_energy("methane",relax=True))']
- say: ["HOMO of ammonia.", "Hmm, what I really want is the ionisation energy."]
  before: 'report(homo("ammonia"))'
  study: 'report(ionisation_energy("ammonia"))'
- say: "I was surprised to read that NF3 is far less polar than ammonia. Please compute the dipoles of both, I want to see it."
  study: ['report(dipole(molecule(["NF3","ammonia"])))', 'report(dipole(relax(["NF3","ammonia"])))']
- say: "Someone drew the methyl radical as a pyramid on the whiteboard and it's been bugging me. Find its real shape, would you?"
  study: 'report(relax("CH3"))'
- say: "Is SO2 straight or bent?"
  study: 'report(relax("SO2"))'
- say: "Turning Mg into Mg+ requires how many eV?"
  study: 'report(ionisation_energy("Mg"),unit="eV")'
- say: "What's gained when the free atoms come together as CO2?"
  study: ['report(atomization_energy("CO2"))', 'report(atomization_energy("CO2",relax=True))']
- say: "Removing an electron from ammonia and letting the ion flatten out takes how much?"
  study: 'report(ionisation_energy("ammonia",relax=True))'
- say: ["Atomization energy of silane?", "In eV, if you would."]
  before: 'report(atomization_energy("silane"))'
  study: 'report(atomization_energy("silane"),unit="eV")'
- say: "I inherited water.xyz from a postdoc who has left, and I don't trust it. Show me the forces on the atoms as they stand."
  study: 'report(forces(structure("water.xyz")))'
- say: "I need to know how polar acetonitrile is according to B3LYP."
  study: ['method(functional="B3LYP"); report(dipole(molecule("acetonitrile")))', 'method(functional="B3LYP"); report(dipole(relax("acetonitrile")))']
- say: ["H2S energy at angles 88, 92 and 96.", "Show the dipole instead of the energy."]
  before: 'report(energy(set_angle("H2S",[88,92,96])))'
  study: 'report(dipole(set_angle("H2S",[88,92,96])))'
- say: "Optimise methanol but don't let any atom move."
- say: "Is the triple bond in acetylene really about as short as they say?"
  study: 'report(relax("acetylene"))'
- say: "Hydrogenation is chapter 3 of my report. I need the electronic reaction energy for ethylene plus H2 giving ethane."
  study: ['report(reaction_energy(["ethylene","H2"],["ethane"]))', 'report(reaction_energy(["ethylene","H2"],["ethane"],relax=True))']
- say: ["Dipole of phosphine, please.", "And with BLYP?"]
  before: 'report(dipole("phosphine"))'
  study: 'method(functional="BLYP"); report(dipole("phosphine"))'
- say: "Ne2 binding at 3.1 Å, D2"
  study: 'method(dispersion="d2"); report(binding_energy(dimer("Ne",distance=3.1)))'
- say: "r_e of HBr?"
  study: 'report(relax("HBr"))'
- say: "Compare the two functionals on it."
- say: "See if D3 makes any difference to how strongly \"my dimer.xyz\" is bound."
  study: ['report(binding_energy(structure("my dimer.xyz"),dispersion=["none","d3"]))', 'report(binding_energy(structure("my dimer.xyz"),dispersion=["none","d3"],relax=True))']
- say: "Gaussian gave my labmate a strange structure for hydrogen peroxide. Please optimise H2O2 here so we have a second opinion."
  study: 'report(relax("H2O2"))'
- say: "What becomes of the O2 bond length when it's a singlet?"
  study: ['report(relax(molecule("O2",multiplicity=1)))', 'report(relax(molecule("O2",multiplicity=[3,1])))']
- say: "E(H2), rydberg"
  study: 'report(energy("H2"),unit="Ry")'
- say: "I keep getting noisy numbers from loose SCF. Tighten gnrm_cv to 1e-6 and give me the forces on ammonia."
  study: 'method(gnrm_cv=1e-6); report(forces("ammonia"))'
- say: "The photoelectron spectrometer is down again, and in the meantime I could use a vertical ionisation energy for ammonia, in eV."
  study: 'report(ionisation_energy("ammonia"),unit="eV")'
- say: "NH3 atomization kcal/mol"
  study: ['report(atomization_energy("NH3"),unit="kcal/mol")', 'report(atomization_energy("NH3",relax=True),unit="kcal/mol")']
- say: "I'd like to plot how the modes of methane wake up with heat. Give me Cp at 200, 400, 600 and 800 K."
  study: 'report(heat_capacity("methane",temperature=[200,400,600,800]))'
- say: "Does the optimised BH3 have any imaginary modes?"
  study: 'report(frequencies("BH3"))'
- say: "Raman spectrum of benzene, for the 532 nm setup."
- say: ["Enthalpy of propene + H2 -> propane.", "Run it backwards."]
  before: 'report(reaction_enthalpy(["propene","H2"],["propane"]))'
  study: 'report(reaction_enthalpy(["propane"],["propene","H2"]))'
- say: "What free energy is needed to take a proton off isolated formic acid?"
  study: 'report(gas_phase_acidity("formic acid"))'
- say: "We bought a bottle of 13C-labelled CO at ruinous cost. Where should I expect its stretch?"
  study: 'report(frequencies(set_isotope("CO","13C")))'
- say: "That sealed tube of brown gas is my favourite demo. What's the entropy change when N2O4 splits into two NO2?"
  study: 'report(reaction_entropy(["N2O4"],["NO2"]))'
- say: "How much enthalpy does pulling one H off silane cost?"
  study: 'report(bond_dissociation_enthalpy("silane",elements="Si-H"))'
- say: ["Gas-phase acidity of ethanol.", "Oops, wrong bottle: methanol."]
  before: 'report(gas_phase_acidity("ethanol"))'
  study: 'report(gas_phase_acidity("methanol"))'
- say: ["How basic is ammonia? Proton affinity, I mean.", "Electronvolts would be easier."]
  before: 'report(proton_affinity("ammonia"))'
  study: 'report(proton_affinity("ammonia"),unit="eV")'
- say: "phenol gas acidity"
  study: 'report(gas_phase_acidity("phenol"))'
- say: "What's the third-law value for gaseous HBr's entropy?"
  study: 'report(entropy("HBr"))'
- say: "My daughter's school project is on hydrogen cars. How much heat comes out of 2 H2 + O2 -> 2 H2O as steam?"
  study: 'report(reaction_enthalpy(["H2","O2"],["H2O"]))'
- say: "I'm giving a talk on Haber and his legacy. For the slide I want ΔG of making ammonia from N2 and H2 at 700 K and 200 bar."
  study: 'report(reaction_gibbs_energy(["N2","H2"],["NH3"],temperature=700,pressure=200))'
- say: "I already optimised water.xyz carefully and don't want it touched. Run frequencies right at that geometry."
  study: 'report(frequencies(structure("water.xyz"),relax=False))'
- say: "Our chamber sits at 0.01 bar, which must matter for the translational part. What is the entropy of N2 at that pressure?"
  study: 'report(entropy("N2",pressure=0.01))'
- say: "H2 + F2 = 2HF enthalpy, kcal/mol"
  study: 'report(reaction_enthalpy(["H2","F2"],["HF"]),unit="kcal/mol")'
- say: "ND3 modes"
  study: 'report(frequencies(set_isotope("NH3","D",every=True)))'
- say: "Tell me the normal modes of ammonia when its nitrogen is the mass-15 kind."
  study: 'report(frequencies(set_isotope("ammonia","15N")))'
- say: "HCOOH -> CO2 + H2 Gibbs"
  study: 'report(reaction_gibbs_energy(["HCOOH"],["CO2","H2"]))'
- say: "How much heat must go in to turn ammonia gas wholly into atoms at 298.15 K?"
  study: 'report(atomization_enthalpy("ammonia"))'
- say: "The copper catalyst is someone else's problem; I only need the gas-phase ΔH for CO + 2 H2 -> CH3OH."
  study: 'report(reaction_enthalpy(["CO","H2"],["CH3OH"]))'
- say: "How much entropy appears when methanol decomposes to CO and hydrogen?"
  study: 'report(reaction_entropy(["methanol"],["CO","H2"]))'
- say: ["Harmonic modes of CO2.", "With carbon-13?"]
  before: 'report(frequencies("CO2"))'
  study: 'report(frequencies(set_isotope("CO2","13C")))'
- say: "N2 + H2 goes to methane; what's ΔG?"
- say: "Does H2 + Cl2 -> 2 HCl give off heat, and how much?"
  study: 'report(reaction_enthalpy(["H2","Cl2"],["HCl"]))'
- say: ["Entropy of ethane.", "At 600 K now."]
  before: 'report(entropy("ethane"))'
  study: 'report(entropy("ethane",temperature=600))'
- say: "I'm choosing a laser line for a gas sensor and need to know which vibration of HCN absorbs most, so list the intensities."
  study: 'report(ir_intensities("HCN"))'
- say: "Steam reforming of methane to CO and H2 soaks up how much heat?"
  study: 'report(reaction_enthalpy(["methane","water"],["CO","H2"]))'
- say: "Frequencies of water at the MP2/aug-cc-pVDZ level."
- say: "Which of CO2's modes are bright in the infrared and which are dark?"
  study: ['report(ir_intensities("CO2"))', 'report(ir_spectrum("CO2"))']
- say: "How well does steam at 500 K store heat, per mole and per kelvin?"
  study: 'report(heat_capacity("water",temperature=500))'
- say: "I forgot the vibrational correction in my last draft, embarrassingly. How large is the zero-point energy of methanol?"
  study: 'report(zero_point_energy("methanol"))'
- say: "S(CH4, 500 K)"
  study: 'report(entropy("CH4",temperature=500))'
- say: ["Reaction enthalpy of CO2 + H2 -> CO + H2O.", "What about the free energy instead?"]
  before: 'report(reaction_enthalpy(["CO2","H2"],["CO","H2O"]))'
  study: 'report(reaction_gibbs_energy(["CO2","H2"],["CO","H2O"]))'
- say: ["Vibrations of OCS.", "I need their IR strengths too."]
  before: 'report(frequencies("OCS"))'
  study: ['report(ir_intensities("OCS"))', 'report(frequencies("OCS")); report(ir_intensities("OCS"))']
- say: "I need anharmonic VPT2 frequencies for formaldehyde."
- say: ["Formation enthalpy of N2O.", "Replace that with the Gibbs version."]
  before: 'report(formation_enthalpy("N2O"))'
  study: 'report(formation_gibbs_energy("N2O"))'
- say: "Arc plasmas tear everything apart eventually. Could you get the Gibbs energy of atomization for N2 at 3000 K?"
  study: 'report(atomization_gibbs_energy("N2",temperature=3000))'
- say: ["Entropy of propane, please.", "Use a 50 cm-1 floor for the soft modes."]
  before: 'report(entropy("propane"))'
  study: 'report(entropy("propane",mode_floor=50))'
- say: "The undergraduates burn methane in the calorimetry practical. Can you give me the enthalpy for CH4 + 2 O2 -> CO2 + 2 H2O, all gases?"
  study: 'report(reaction_enthalpy(["CH4","O2"],["CO2","H2O"]))'
- say: "We think the radical chain starts at the peroxide link. Please work out the O-O bond dissociation enthalpy of H2O2."
  study: 'report(bond_dissociation_enthalpy("H2O2",elements="O-O"))'
- say: "At what temperature does ethanol boil?"
- say: "A reviewer asks whether our hydrazine structure is a true minimum. Please run its harmonic frequencies so I can answer."
  study: 'report(frequencies("hydrazine"))'
- say: "Our diffusion Monte Carlo friend wants a harmonic number to compare with. Zero-point energy of ethylene, in wavenumbers, if you can."
  study: 'report(zero_point_energy("ethylene"),unit="cm-1")'
- say: "Gas-phase acidity of CO2, taking off one of its protons."
- say: "Give me H minus TS for carbon monoxide at 400 K."
  study: 'report(gibbs_energy("CO",temperature=400))'
- say: "How strongly does each vibration of water soak up infrared light?"
  study: 'report(ir_intensities("water"))'
- say: "I need a well depth for a potential, so no zero-point or thermal terms: De for the C-C bond of ethane."
  study: 'report(bond_dissociation_energy("ethane",elements="C-C"))'
- say: "Cp benzene"
  study: 'report(heat_capacity("benzene"))'
- say: "De, C-F, fluoromethane"
  study: 'report(bond_dissociation_energy("fluoromethane",elements="C-F"))'
- say: "What does it take, enthalpy-wise, to cleave hydrazine down the middle at N-N?"
  study: 'report(bond_dissociation_enthalpy("hydrazine",elements="N-N"))'
- say: "Deuterate it and show me the shifts."
- say: "How much heat is released when molten sodium chloride freezes?"
- say: "furan ZPE w/ LDA"
  study: 'method(functional="LDA"); report(zero_point_energy("furan"))'
- say: "Is HCN much of an acid with no solvent around?"
  study: 'report(gas_phase_acidity("HCN"))'
- say: "N-H bond enthalpy ammonia"
  study: 'report(bond_dissociation_enthalpy("ammonia",elements="N-H"))'
- say: ["Proton affinity of formaldehyde.", "Put acetaldehyde alongside."]
  before: 'report(proton_affinity("formaldehyde"))'
  study: 'report(proton_affinity(["formaldehyde","acetaldehyde"]))'
- say: "G of O2, 1000 K, 5 bar"
  study: 'report(gibbs_energy("O2",temperature=1000,pressure=5))'
- say: "The statistical mechanics homework uses Sackur-Tetrode, and I'd like to check my answer for the entropy of argon at 300 K."
  study: 'report(entropy("Ar",temperature=300))'
- say: "heats of formation methane ethane propane"
  study: 'report(formation_enthalpy(["methane","ethane","propane"]))'
- say: ["C-O bond enthalpy in ethanol.", "Try the O-H one rather."]
  before: 'report(bond_dissociation_enthalpy("ethanol",elements="C-O"))'
  study: 'report(bond_dissociation_enthalpy("ethanol",elements="O-H"))'
- say: "O3 vib analysis hgrid 0.35"
  study: 'method(hgrid=0.35); report(frequencies("O3"))'
- say: "Thiols are said to beat alcohols as acids even in vacuum. Check it with the gas-phase acidity of methanethiol and of methanol."
  study: 'report(gas_phase_acidity(["methanethiol","methanol"]))'
- say: "We're sizing a heat exchanger for a propane stream at 350 K, and I'd like an ideal-gas heat capacity in J/mol/K."
  study: 'report(heat_capacity("propane",temperature=350),unit="J/mol/K")'
- say: "Burn propane completely to CO2 and steam: what's the heat?"
  study: 'report(reaction_enthalpy(["propane","O2"],["CO2","water"]))'
- say: ["Frequency of F2 using LDA.", "Go to a 0.3 bohr grid."]
  before: 'method(functional="LDA"); report(frequencies("F2"))'
  study: 'method(functional="LDA",hgrid=0.3); report(frequencies("F2"))'
- say: "The safety office wants thermochemical data on everything we store. Could you supply a gas-phase heat of formation for hydrazine?"
  study: 'report(formation_enthalpy("hydrazine"))'
- say: "Add up half a quantum for every mode of formaldehyde."
  study: 'report(zero_point_energy("formaldehyde"))'
- say: "Will N2O4 fall apart into NO2 spontaneously at 350 K?"
  study: 'report(reaction_gibbs_energy(["N2O4"],["NO2"],temperature=350))'
- say: "The cell was flushed with heavy water and now there are new lines everywhere. What are the vibrational frequencies of D2O?"
  study: 'report(frequencies(set_isotope("water","D",every=True)))'
- say: "I'd like to know where the carbonyl stretch of acetaldehyde falls."
  study: ['report(frequencies("acetaldehyde"))', 'report(ir_spectrum("acetaldehyde"))']
- say: "I need E plus ZPE plus the thermal heat content for HCl."
  study: 'report(enthalpy("HCl"))'
- say: "Phonon dispersion of ice, for the heat capacity."
- say: ["De of the O-H bond in methanol.", "Make that the 298.15 K enthalpy."]
  before: 'report(bond_dissociation_energy("methanol",elements="O-H"))'
  study: 'report(bond_dissociation_enthalpy("methanol",elements="O-H"))'
- say: "At what wavenumbers does H2S vibrate?"
  study: 'report(frequencies("H2S"))'
- say: ["Gibbs energy of N2 at 400 K.", "Raise the pressure to 20 bar."]
  before: 'report(gibbs_energy("N2",temperature=400))'
  study: 'report(gibbs_energy("N2",temperature=400,pressure=20))'
- say: "If both atoms in H2 were tritium, what would the frequency be?"
  study: 'report(frequencies(set_isotope("H2","T",every=True)))'
- say: "entropies He Ne Ar"
  study: 'report(entropy(["He","Ne","Ar"]))'
- say: "My spreadsheet has a column for H including thermal corrections, and ethane at 500 K is the empty cell. Could you fill it?"
  study: 'report(enthalpy("ethane",temperature=500))'
- say: "atomisation enthalpy C2H2"
  study: 'report(atomization_enthalpy("C2H2"))'
- say: ["Frequencies for methane, please.", "Deuterate all four positions."]
  before: 'report(frequencies("methane"))'
  study: 'report(frequencies(set_isotope("methane","D",every=True)))'
- say: "How much heat does it take to warm a mole of nitrogen gas by one kelvin at constant pressure?"
  study: 'report(heat_capacity("N2"))'
- say: "What are the vibrations of benzene in its S1 state?"
- say: ["Plot the IR spectrum of SO2.", "Sharper lines, 10 cm-1."]
  before: 'report(ir_spectrum("SO2"))'
  study: 'report(ir_spectrum("SO2",line_width=10))'
- say: "When butane rearranges to isobutane, what heat is exchanged?"
  study: 'report(reaction_enthalpy(["butane"],["isobutane"]))'
- say: "Dry reforming looks great in press releases. I'd like to see ΔG for CH4 + CO2 -> 2 CO + 2 H2 at 800, 1000 and 1200 K."
  study: 'report(reaction_gibbs_energy(["CH4","CO2"],["CO","H2"],temperature=[800,1000,1200]))'
- say: "Viscosity of steam at 600 K?"
- say: "How reluctant is water to become hydroxide plus a bare proton, in Gibbs terms?"
  study: 'report(gas_phase_acidity("water"))'
- say: "enthalpy N2O 298.15 K"
  study: 'report(enthalpy("N2O"))'
- say: "Antioxidant papers always quote phenol as the yardstick, so let's have its O-H bond dissociation enthalpy in kcal/mol."
  study: 'report(bond_dissociation_enthalpy("phenol",elements="O-H"),unit="kcal/mol")'
- say: "Spectroscopists quote D0 and I keep confusing it with the other one. Give me the atomization enthalpy of water at 0 K."
  study: 'report(atomization_enthalpy("water",temperature=0))'
- say: "Negative-ion mass spec has me thinking about the hydrogen halides. Gas-phase acidities of HF, HCl and HBr would be a good start."
  study: 'report(gas_phase_acidity(["HF","HCl","HBr"]))'
- say: "Bioethanol to plastics is our new grant theme. As a first number, the Gibbs energy for dehydrating ethanol to ethylene and water, please."
  study: 'report(reaction_gibbs_energy(["ethanol"],["ethylene","water"]))'
- say: ["IR spectrum of acetone.", "And the Raman?"]
  before: 'report(ir_spectrum("acetone"))'
- say: "What would an FTIR trace of methanol vapour look like?"
  study: 'report(ir_spectrum("methanol"))'
- say: "In our ion source everything ends up protonated. To make sense of it I need the proton affinity of acetone."
  study: 'report(proton_affinity("acetone"))'
- say: "Is benzene vapour endothermic with respect to graphite and hydrogen?"
  study: 'report(formation_enthalpy("benzene"))'
- say: "We're benchmarking against active thermochemical tables, so I need the atomization enthalpy of methane at room temperature."
  study: ['report(atomization_enthalpy("methane"))', 'report(atomization_enthalpy("methane",temperature=298))']
- say: ["Standard entropy of H2S?", "Throw in the heat capacity."]
  before: 'report(entropy("H2S"))'
  study: 'report(entropy("H2S")); report(heat_capacity("H2S"))'
- say: "Where does the HCl stretch move to with deuterium in it?"
  study: ['report(frequencies(set_isotope("HCl","D")))', 'report(frequencies("HCl")); report(frequencies(set_isotope("HCl","D")))']
- say: "I want the enthalpy released when PH3 becomes PH4+."
  study: 'report(proton_affinity("PH3"))'
- say: "ΔH for CH4 -> CO2, nothing else on either side."
- say: "There's a paper claiming LDA does fine for vibrations. Humour me and compute the HF stretch with both LDA and PBE."
  study: 'report(frequencies("HF",functional=["LDA","PBE"]))'
- say: "Making ammonia from its elements releases how much heat per mole?"
  study: 'report(formation_enthalpy("ammonia"))'
- say: "dG 2NO + O2 -> 2NO2, 400K"
  study: 'report(reaction_gibbs_energy(["NO","O2"],["NO2"],temperature=400))'
- say: "How does squeezing CO2 from 1 to 50 bar show in its ideal-gas entropy? Give both values."
  study: 'report(entropy("CO2",pressure=[1,50]))'
- say: "How fast does the N2 bond oscillate, in cm-1?"
  study: ['report(frequencies("N2"))', 'report(frequencies("N2"),unit="cm-1")']
- say: "hessian frequencies of OH radical"
  study: 'report(frequencies("OH"))'
- say: "Zero point energy?"
- say: "I tell my class that acidity without a solvent is a different world. Back me up with the gas-phase acidity of acetic acid."
  study: 'report(gas_phase_acidity("acetic acid"))'
- say: ["ΔG for 2 O3 -> 3 O2.", "Stratospheric temperature, 220 K."]
  before: 'report(reaction_gibbs_energy(["O3"],["O2"]))'
  study: 'report(reaction_gibbs_energy(["O3"],["O2"],temperature=220))'
- say: "The FTIR in the teaching lab has awful resolution. Simulate acetone's IR spectrum with 50 cm-1 wide lines so that it looks similar."
  study: 'report(ir_spectrum("acetone",line_width=50))'
- say: ["IR intensities of phosphine.", "Turn them into a spectrum."]
  before: 'report(ir_intensities("phosphine"))'
  study: ['report(ir_spectrum("phosphine"))', 'report(ir_intensities("phosphine")); report(ir_spectrum("phosphine"))']
- say: "dH: C2H4 + H2O -> C2H5OH"
  study: 'report(reaction_enthalpy(["C2H4","H2O"],["ethanol"]))'
- say: "There's an unassigned band in our matrix experiment and formaldehyde is the suspect. Could you simulate its infrared spectrum?"
  study: 'report(ir_spectrum("formaldehyde"))'
- say: "What energy does ammonia keep in its vibrations even at absolute zero?"
  study: 'report(zero_point_energy("ammonia"))'
- say: "Could you predict the 13C NMR spectrum of acetone?"
- say: "IR spectrum, formamide"
  study: 'report(ir_spectrum("formamide"))'
- say: "ethylene IR intensities BLYP"
  study: 'method(functional="BLYP"); report(ir_intensities("ethylene"))'
- say: "Entropy of methane at a pressure of minus two bar."
- say: ["Heat capacities of CO, NO and HCl.", "Leave NO out."]
  before: 'report(heat_capacity(["CO","NO","HCl"]))'
  study: 'report(heat_capacity(["CO","HCl"]))'
- say: "How eagerly does pyridine take up H+ in the gas phase?"
  study: 'report(proton_affinity("pyridine"))'
- say: "Our reactor model needs a Cp for carbon dioxide at 800 K, and I would rather calculate it than extrapolate."
  study: 'report(heat_capacity("CO2",temperature=800))'
- say: "freqs CS2"
  study: 'report(frequencies("CS2"))'
- say: "Enthalpy of the reaction, at 500 K please."
- say: "Vibrational circular dichroism of alanine would settle our assignment."
- say: "Would hydrogenating acetylene to ethylene warm the reactor or cool it?"
  study: 'report(reaction_enthalpy(["acetylene","H2"],["ethylene"]))'
- say: "Between CO and N2, which holds more zero-point motion? Show both energies."
  study: 'report(zero_point_energy(["CO","N2"]))'
- say: "PTR-MS only sees things more basic than water, so the number I need first is water's own proton affinity."
  study: 'report(proton_affinity("water"))'
- say: ["Enthalpy of water at 400 K.", "Same conditions, methane."]
  before: 'report(enthalpy("water",temperature=400))'
  study: 'report(enthalpy("methane",temperature=400))'
- say: "I'm checking a table in an old handbook that has obviously been mistyped. What's the standard entropy of gaseous ammonia?"
  study: 'report(entropy("ammonia"))'
- say: "PA of H2S, kJ/mol"
  study: 'report(proton_affinity("H2S"),unit="kJ/mol")'
- say: "In free energy terms, is ozone stable relative to the element in its standard state?"
  study: ['report(formation_gibbs_energy("ozone"))', 'report(reaction_gibbs_energy(["O2"],["ozone"]))']
- say: ["Zero-point energy of HF.", "Does B3LYP change it? Rerun with that."]
  before: 'report(zero_point_energy("HF"))'
  study: 'method(functional="B3LYP"); report(zero_point_energy("HF"))'
- say: "Is disorder gained or lost in 2 CO + O2 -> 2 CO2?"
  study: 'report(reaction_entropy(["CO","O2"],["CO2"]))'
- say: "I'm worried about numerical noise in the Hessian. Do the frequencies of ammonia with a displacement of 0.01 bohr."
  study: 'report(frequencies("ammonia",displacement=0.01))'
- say: ["Free energy of CO2 + 4 H2 -> CH4 + 2 H2O at 600 K.", "I misread the log, it was 650."]
  before: 'report(reaction_gibbs_energy(["CO2","H2"],["CH4","H2O"],temperature=600))'
  study: 'report(reaction_gibbs_energy(["CO2","H2"],["CH4","H2O"],temperature=650))'
- say: ["Cp of methanol.", "For the liquid, I meant."]
  before: 'report(heat_capacity("methanol"))'
- say: "For an isotope-effect estimate I'm collecting zero-point energies, and the next on the list is fully deuterated methane."
  study: 'report(zero_point_energy(set_isotope("methane","D",every=True)))'
- say: "For a hand-built thermodynamic cycle I need the absolute Gibbs energy of water vapour at 373 K."
  study: 'report(gibbs_energy("water",temperature=373))'
- say: "What's the free energy bill for turning methane into free atoms at 2500 K?"
  study: 'report(atomization_gibbs_energy("methane",temperature=2500))'
- say: "We label with oxygen-18 to trace the mechanism. What do the frequencies of water become with 18O in it?"
  study: 'report(frequencies(set_isotope("water","18O")))'
- say: ["Entropy change of ethylene + HCl -> chloroethane.", "I'll want the enthalpy change as well."]
  before: 'report(reaction_entropy(["ethylene","HCl"],["chloroethane"]))'
  study: 'report(reaction_entropy(["ethylene","HCl"],["chloroethane"])); report(reaction_enthalpy(["ethylene","HCl"],["chloroethane"]))'
- say: ["Gibbs energy of formation for HCl.", "How about at 750 K?"]
  before: 'report(formation_gibbs_energy("HCl"))'
  study: 'report(formation_gibbs_energy("HCl",temperature=750))'
- say: "How deep is the electronic well holding F2 together, from its relaxed bond to two radicals?"
  study: ['report(bond_dissociation_energy("F2"))', 'report(atomization_energy("F2",relax=True))']
- say: "Heat capacity of nitrogen at -50 K."
- say: "Bond dissociation enthalpy of the C-N bond in ethane."
- say: "Contact process lecture tomorrow, and I've lost my notes. Is 2 SO2 + O2 -> 2 SO3 still favourable at 900 K? I need ΔG."
  study: 'report(reaction_gibbs_energy(["SO2","O2"],["SO3"],temperature=900))'
- say: "My supervisor only trusts B3LYP for organics. With that functional, what's the enthalpy of formation of ethanol vapour?"
  study: 'method(functional="B3LYP"); report(formation_enthalpy("ethanol"))'
- say: "atomization free energy, H2, 4000 K"
  study: 'report(atomization_gibbs_energy("H2",temperature=4000))'
- say: "Methane activation is hard, every introduction says so. I'd like my own value for its C-H bond dissociation enthalpy, from PBE0."
  study: 'method(functional="PBE0"); report(bond_dissociation_enthalpy("methane",elements="C-H"))'
- say: "Thermodynamically, can NO form from N2 and O2 at 2000 K?"
  study: ['report(reaction_gibbs_energy(["N2","O2"],["NO"],temperature=2000))', 'report(formation_gibbs_energy("NO",temperature=2000))']
- say: "Cl2 heat capacity 250 K"
  study: 'report(heat_capacity("Cl2",temperature=250))'
- say: "Is dimethyl ether a good proton catcher? A gas-phase enthalpy will do."
  study: 'report(proton_affinity("dimethyl ether"))'
- say: "Gibbs energy of ammonia at the temperature of our reactor."
- say: "Three molecules turning into one must cost a lot of disorder. Please put a number on ΔS for acetylene trimerising to benzene."
  study: 'report(reaction_entropy(["acetylene"],["benzene"]))'
- say: "X-ray absorption at the carbon K edge of CO, please."
- say: "Draw me the infrared fingerprint of acetonitrile."
  study: 'report(ir_spectrum("acetonitrile"))'
- say: "The shift reactor in our pilot plant runs at 600 K. What's the free energy change for CO + H2O = CO2 + H2 there?"
  study: 'report(reaction_gibbs_energy(["CO","H2O"],["CO2","H2"],temperature=600))'
- say: "We need gas references for a microkinetic model, starting with the Gibbs energy of H2 at 500 K and 10 bar."
  study: 'report(gibbs_energy("H2",temperature=500,pressure=10))'
- say: "Steam cracking is the topic of my design project, and I need the heat of ethane going to ethylene and hydrogen at 1100 K."
  study: 'report(reaction_enthalpy(["ethane"],["ethylene","H2"],temperature=1100))'
- say: "Is nitric oxide really that unstable against its elements? My notes say so, but I'd like a computed Gibbs energy of formation."
  study: 'report(formation_gibbs_energy("NO"))'
- say: "Methyl groups are supposed to make amines more basic. Would you compute proton affinities for ammonia and methylamine so I can see?"
  study: 'report(proton_affinity(["ammonia","methylamine"]))'
- say: "Acidity of phenol in acetonitrile solution, please."
- say: ["ZPE of D2O.", "Ordinary water now."]
  before: 'report(zero_point_energy(set_isotope("water","D",every=True)))'
  study: 'report(zero_point_energy("water"))'
- say: "Give me a G4 heat of formation for propane."
- say: "ΔS N2 + 3H2 → 2NH3"
  study: 'report(reaction_entropy(["N2","H2"],["NH3"]))'
- say: "Which side does HCN ⇌ HNC favour at 1000 K, in free energy?"
  study: 'report(reaction_gibbs_energy(["HCN"],["HNC"],temperature=1000))'
- say: "I'd like the enthalpy of mixing for liquid ethanol and water."
- say: "Break a bond in my molecule and tell me the enthalpy."
- say: "Is there a driving force for H2O2 to go to water and oxygen in the gas phase?"
  study: 'report(reaction_gibbs_energy(["H2O2"],["water","O2"]))'
- say: "I'm filling in a data sheet for OCS and two boxes remain, the standard entropy and the heat capacity."
  study: 'report(entropy("OCS")); report(heat_capacity("OCS"))'
- say: "UV-vis spectrum of ozone"
- say: "How strong is the O-H bond in water, as the tables would list it?"
  study: 'report(bond_dissociation_enthalpy("water",elements="O-H"))'
- say: "D2 zero point eV"
  study: 'report(zero_point_energy(set_isotope("H2","D",every=True)),unit="eV")'
- say: "Welders say acetylene stores energy even before it burns. Could you show that with its formation enthalpy in kJ/mol?"
  study: 'report(formation_enthalpy("acetylene"),unit="kJ/mol")'
- say: ["Acidity of HCl in the gas phase.", "Compare with H2S."]
  before: 'report(gas_phase_acidity("HCl"))'
  study: 'report(gas_phase_acidity(["HCl","H2S"]))'
- say: "An American collaborator insists on entropy units, so report benzene's standard entropy in cal/mol/K."
  study: 'report(entropy("benzene"),unit="cal/mol/K")'
- say: ["Heat of formation of methanol.", "Convert to kcal/mol."]
  before: 'report(formation_enthalpy("methanol"))'
  study: 'report(formation_enthalpy("methanol"),unit="kcal/mol")'
- say: "The number I'd look up under ΔfH° for formic acid vapour, but calculated."
  study: 'report(formation_enthalpy("formic acid"))'
- say: "Snapping methanol into methyl and hydroxyl takes what enthalpy?"
  study: ['report(bond_dissociation_enthalpy("methanol",elements="C-O"))', 'report(reaction_enthalpy(["methanol"],["CH3","OH"]))']
- say: "What's the slope of enthalpy with temperature for SO2 at 600 K?"
  study: 'report(heat_capacity("SO2",temperature=600))'
- say: "Ring strain is the theme of this week's tutorial. What is the enthalpy change when cyclopropane opens up to propene?"
  study: 'report(reaction_enthalpy(["cyclopropane"],["propene"]))'
- say: "ZPE H2O2"
  study: 'report(zero_point_energy("H2O2"))'
- say: "Photochlorination is on the exam, and I want the overall ΔH for methane and chlorine giving chloromethane and HCl to be right."
  study: 'report(reaction_enthalpy(["methane","Cl2"],["chloromethane","HCl"]))'
- say: ["Cp of ammonia at 300 K.", "Also at 500 and 700."]
  before: 'report(heat_capacity("ammonia",temperature=300))'
  study: 'report(heat_capacity("ammonia",temperature=[300,500,700]))'
- say: "Formation enthalpy of the iron pentacarbonyl complex by CBS-QB3."
- say: "What's the entropy of liquid water?"
- say: "I'm writing about greenhouse gases for a general audience and want to know how intense each IR mode of N2O is."
  study: 'report(ir_intensities("N2O"))'
- say: ["Atomization enthalpy of CO2.", "Take it down to 0 K."]
  before: 'report(atomization_enthalpy("CO2"))'
  study: 'report(atomization_enthalpy("CO2",temperature=0))'
- say: "I'm looking for S° of ethylene."
  study: 'report(entropy("ethylene"))'
- say: "ΔGf° CO2"
  study: 'report(formation_gibbs_energy("CO2"))'
- say: "A process engineer has asked me for the heat of formation of ketene, and the literature values are all over the place."
  study: 'report(formation_enthalpy("ketene"))'
- say: "ΔHf acetone"
  study: 'report(formation_enthalpy("acetone"))'
- say: "Volcanic plumes are my day job and I'm no quantum chemist. I just need the three vibrational wavenumbers of SO2."
  study: 'report(frequencies("SO2"))'
- say: "Ozone depletion starts with a broken bond, as I tell the first years. What's the C-Cl bond enthalpy in chloromethane?"
  study: 'report(bond_dissociation_enthalpy("chloromethane",elements="C-Cl"))'
- say: "aniline proton affinity"
  study: 'report(proton_affinity("aniline"))'
- say: "Lithium dendrites may have to do with voids, we think. What's the vacancy formation energy in a 3x3x3 supercell of Li?"
  study: 'report(vacancy_energy(supercell(crystal("Li"),(3,3,3))))'
- say: "Does the aluminium cell edge move between a 6x6x6 and a 10x10x10 mesh?"
  study: 'report(lattice_constant(crystal("Al"),kpoints=[(6,6,6),(10,10,10)]))'
- say: "Does crystalline AlP conduct or insulate, and by what margin?"
  study: 'report(band_gap(crystal("AlP")))'
- say: "KCl crystal gap, eV"
  study: 'report(band_gap(crystal("KCl")),unit="eV")'
- say: "Our XRD gave 5.431 Å for the silicon wafer. Use exactly that lattice constant and calculate the band structure."
  study: 'report(band_structure(crystal("Si",lattice_constant=5.431)))'
- say: "I want to draw the E(a) parabola myself, so just give me germanium's energy at a = 5.5, 5.6, 5.7 and 5.8 Å."
  study: ['report(energy(crystal("Ge",lattice_constant=[5.5,5.6,5.7,5.8])))', 'report(energy(set_lattice_constant(crystal("Ge"),[5.5,5.6,5.7,5.8])))']
- say: "The cement chemists down the corridor asked about lime. Can you do an equation of state for crystalline CaO?"
  study: 'report(equation_of_state(crystal("CaO")))'
- say: "Under a 50 GPa load, what does diamond's cell become?"
  study: 'report(relax_cell(crystal("diamond"),external_pressure=50))'
- say: "a0 Pt"
  study: 'report(lattice_constant(crystal("Pt")))'
- say: "How much heat comes off when N2 lands on a top site of 2x2x3 Pd(111)? Electronic energy is enough."
  study: 'report(adsorption_energy(surface(crystal("Pd"),(1,1,1),(2,2,3)),"N2",site="top"))'
- say: "I'm fitting an embedded-atom potential and would like the full equation of state of copper as input."
  study: 'report(equation_of_state(crystal("Cu")))'
- say: "What's the energy penalty for one silver atom in place of a copper in a 2x2x1 Cu supercell?"
  study: 'report(substitution_energy(supercell(crystal("Cu"),(2,2,1)),"Ag"))'
- say: "Al cell opt, 10 GPa"
  study: 'report(relax_cell(crystal("Al"),external_pressure=10))'
- say: "If every length of bulk copper shrinks by 1%, what's its energy?"
  study: 'report(energy(strained(crystal("Cu"),-1)))'
- say: "Silicon with a lattice constant of -5.43 Å, energy."
- say: "Would a silicon atom be welcome on a lattice site in 2x2x2 aluminium?"
  study: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Si"))'
- say: "The plot is going on a poster, so it must be smooth: diamond's band structure with 100 points along the path."
  study: 'report(band_structure(crystal("diamond"),points=100))'
- say: "I've read so much about the CO puzzle that I want to try it. Adsorption energy of CO on top of Pt(111), 2x2 with three layers."
  study: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),(2,2,3)),"CO",site="top"))'
- say: "Pd monovacancy 2x1x1 eV"
  study: 'report(vacancy_energy(supercell(crystal("Pd"),(2,1,1))),unit="eV")'
- say: "Would AlAs and GaAs be lattice matched? I need the edge of each."
  study: 'report(lattice_constant(crystal(["AlAs","GaAs"])))'
- say: "Where do a and c end up for beryllium metal?"
  study: 'report(relax_cell(crystal("Be")))'
- say: ["Fit an EOS for sodium metal.", "I just need the bulk modulus from it."]
  before: 'report(equation_of_state(crystal("Na")))'
  study: 'report(pick(equation_of_state(crystal("Na")),"bulk modulus"))'
- say: "I want B0 and its pressure derivative for gold."
  study: 'report(equation_of_state(crystal("Au")))'
- say: "The SCF was sloshing in my previous attempt. Try the energy of bulk aluminium with a smearing of 0.01 Ha."
  study: 'method(smearing=0.01); report(energy(crystal("Al")))'
- say: "Show me E against k for germanium."
  study: 'report(band_structure(crystal("Ge")))'
- say: "diamond DOS, 0.2 eV broadening"
  study: 'report(density_of_states(crystal("diamond"),broadening=0.2))'
- say: ["What's germanium's band gap?", "Let me see the full bands."]
  before: 'report(band_gap(crystal("Ge")))'
  study: 'report(band_structure(crystal("Ge")))'
- say: "Going down group 14 the gap should close, and I'd like to show that with numbers for diamond, silicon and germanium."
  study: 'report(band_gap(crystal(["diamond","Si","Ge"])))'
- say: ["Cell edge of calcium.", "Typo, I wanted strontium."]
  before: 'report(lattice_constant(crystal("Ca")))'
  study: 'report(lattice_constant(crystal("Sr")))'
- say: ["Lattice constant of gold.", "Try LDA on it."]
  before: 'report(lattice_constant(crystal("Au")))'
  study: 'method(functional="LDA"); report(lattice_constant(crystal("Au")))'
- say: "How costly is an empty site in a 2x2x2 block of sodium cells?"
  study: 'report(vacancy_energy(supercell(crystal("Na"),(2,2,2))))'
- say: "At what cube edge is lithium metal most comfortable?"
  study: 'report(lattice_constant(crystal("Li")))'
- say: "We need the superconducting Tc of lead for a lab report."
- say: ["Energy of bulk lithium with smearing 0.02.", "Halve the smearing."]
  before: 'method(smearing=0.02); report(energy(crystal("Li")))'
  study: 'method(smearing=0.01); report(energy(crystal("Li")))'
- say: "A jeweller asked me about rose gold and now I'm hooked. What does it cost to replace one atom by Cu in a 2x1x1 gold supercell?"
  study: 'report(substitution_energy(supercell(crystal("Au"),(2,1,1)),"Cu"))'
- say: "Use a 500 eV plane-wave cutoff and PAW for bulk gold."
- say: "In our diamond anvil cell the salt is the pressure marker. Give me the relaxed NaCl cell at 5 GPa."
  study: 'report(relax_cell(crystal("NaCl"),external_pressure=5))'
- say: "bulk modulus SiC"
  study: ['report(pick(equation_of_state(crystal("SiC")),"bulk modulus"))', 'report(equation_of_state(crystal("SiC")))']
- say: "lattice constants Li Na K"
  study: 'report(lattice_constant(crystal(["Li","Na","K"])))'
- say: "Knock one atom out of 2x2x2 silver: how much does that cost?"
  study: 'report(vacancy_energy(supercell(crystal("Ag"),(2,2,2))))'
- say: "Ge lattice param LDA"
  study: 'method(functional="LDA"); report(lattice_constant(crystal("Ge")))'
- say: "The high-pressure group keeps boasting about their anvils. Just how large a bulk modulus does DFT give diamond?"
  study: ['report(pick(equation_of_state(crystal("diamond")),"bulk modulus"))', 'report(equation_of_state(crystal("diamond")))']
- say: "I know it will be underestimated, no need to warn me. What band gap do you get for bulk MgO?"
  study: 'report(band_gap(crystal("MgO")))'
- say: "Is palladium's Fermi level sitting on a peak of states?"
  study: 'report(density_of_states(crystal("Pd")))'
- say: ["Band gap of SiC.", "Compress the lattice by 3%."]
  before: 'report(band_gap(crystal("SiC")))'
  study: 'report(band_gap(strained(crystal("SiC"),-3)))'
- say: ["Copper vacancy formation energy, 2x2x2.", "Skip the relaxation."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"),(2,2,2))))'
  study: 'report(vacancy_energy(supercell(crystal("Cu"),(2,2,2)),relax=False))'
- say: "What's the lattice thermal conductivity of diamond at 300 K?"
- say: "My exercise sheet says to sample strains of -4, -2, 0, 2 and 4 percent and fit an equation of state for silicon. Would you?"
  study: ['report(equation_of_state(crystal("Si"),strains=[-4,-2,0,2,4]))', 'report(birch_murnaghan(energy(strained(crystal("Si"),[-4,-2,0,2,4]))))']
- say: "Take the stress out of the zinc unit cell."
  study: 'report(relax_cell(crystal("Zn")))'
- say: "How many atoms would a 3x3x3 silicon supercell contain?"
  study: 'report(measure(supercell(crystal("Si"),(3,3,3)),measures="atom_count"))'
- say: "Is crystalline MgO stiffer than crystalline CaO?"
  study: ['report(pick(equation_of_state(crystal(["MgO","CaO"])),"bulk modulus"))', 'report(equation_of_state(crystal(["MgO","CaO"])))']
- say: "What size does the silicon cell shrink to under 8 GPa?"
  study: 'report(relax_cell(crystal("Si"),external_pressure=8))'
- say: "I'd like to see which bands cross the Fermi level in aluminium."
  study: 'report(band_structure(crystal("Al")))'
- say: "Exciton binding energy in GaAs from Bethe-Salpeter."
- say: "Melting point of copper?"
- say: "Lattice constant of the crystal, PBE is fine."
- say: "We use lithium fluoride windows in the VUV line, and I got to wondering what its Kohn-Sham band gap is."
  study: 'report(band_gap(crystal("LiF")))'
- say: ["Lattice constant of fcc copper.", "Suppose it were bcc."]
  before: 'report(lattice_constant(crystal("Cu")))'
  study: 'report(lattice_constant(crystal("Cu",lattice="bcc")))'
- say: "Carbon is the impurity we can never get rid of. How much energy does substituting C into a 2x1x1 silicon supercell take?"
  study: 'report(substitution_energy(supercell(crystal("Si"),(2,1,1)),"C"))'
- say: "PBE0 bands of diamond"
- say: ["Equation of state for platinum.", "Palladium next to it, please."]
  before: 'report(equation_of_state(crystal("Pt")))'
  study: 'report(equation_of_state(crystal(["Pt","Pd"])))'
- say: "How hard is it to compress solid aluminium?"
  study: ['report(pick(equation_of_state(crystal("Al")),"bulk modulus"))', 'report(equation_of_state(crystal("Al")))']
- say: "Run the MgO equation of state in Quantum ESPRESSO."
- say: "What repeat distance would diffraction see in an ideal PBE diamond?"
  study: 'method(functional="PBE"); report(lattice_constant(crystal("diamond")))'
- say: "For a radiation damage model I need the cost of a missing atom in copper. A 2x2x1 supercell will do for now."
  study: 'report(vacancy_energy(supercell(crystal("Cu"),(2,2,1))))'
- say: "Tell me how the whole of data/slab.xyz adds up in energy."
  study: 'report(energy(structure("data/slab.xyz")))'
- say: ["Relax the cell of crystalline LiF.", "Apply 15 GPa."]
  before: 'report(relax_cell(crystal("LiF")))'
  study: 'report(relax_cell(crystal("LiF"),external_pressure=15))'
- say: "We grow dilute SiGe, and I'm curious what it costs to put one germanium on a site of the silicon conventional cell."
  study: 'report(substitution_energy(crystal("Si"),"Ge"))'
- say: ["Gaps of crystalline MgO and CaO.", "CaO alone is enough."]
  before: 'report(band_gap(crystal(["MgO","CaO"])))'
  study: 'report(band_gap(crystal("CaO")))'
- say: "My thesis is on aircraft alloys, and chapter one needs the energy to substitute Mg into a 2x2x2 aluminium supercell."
  study: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Mg"))'
- say: "Could I see how the levels of solid MgO disperse across the zone?"
  study: 'report(band_structure(crystal("MgO")))'
- say: "InP band structure"
  study: 'report(band_structure(crystal("InP")))'
- say: "It's a hypothetical phase, I realise, but I need it for a CALPHAD fit: the lattice constant of aluminium in bcc."
  study: 'report(lattice_constant(crystal("Al",lattice="bcc")))'
- say: "I need a starting point for an adsorption study later on. Please just relax data/slab.xyz and hand me the result."
  study: 'report(relax(structure("data/slab.xyz")))'
- say: "What number of hartrees does one cell of calcium metal come to?"
  study: ['report(energy(crystal("Ca")))', 'report(energy(crystal("Ca")),unit="Ha")']
- say: "Cubic boron nitride is our tool coating, and sales want a number for the brochure. What's its lattice constant in the zincblende form?"
  study: 'report(lattice_constant(crystal("BN",lattice="zincblende")))'
- say: "Our positron annihilation data give a vacancy formation energy for aluminium. I'd like a computed one from a 2x2x2 supercell."
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,2))))'
- say: "Dope silicon with something and give me the substitution energy."
- say: "lead, bulk, cell edge"
  study: 'report(lattice_constant(crystal("Pb")))'
- say: "diamond E at a=3.57"
  study: 'report(energy(crystal("diamond",lattice_constant=3.57)))'
- say: "Strain engineering is all the rage in our department. What is silicon's band gap with the cell expanded uniformly by 2%?"
  study: 'report(band_gap(strained(crystal("Si"),2)))'
- say: "Sodium is meant to be the ideal free-electron metal. Let me see its band dispersion so I can overlay a parabola."
  study: 'report(band_structure(crystal("Na")))'
- say: ["Optimise the germanium cell at 2 GPa.", "Also 4 and 6."]
  before: 'report(relax_cell(crystal("Ge"),external_pressure=2))'
  study: 'report(relax_cell(crystal("Ge"),external_pressure=[2,4,6]))'
- say: "Could you do bulk MgO's lattice constant with B3LYP?"
- say: "How big does the cubic cell of copper want to be?"
  study: 'report(lattice_constant(crystal("Cu")))'
- say: "bcc W equation of state"
  study: ['report(equation_of_state(crystal("W")))', 'report(equation_of_state(crystal("W",lattice="bcc")))']
- say: "Map out energy versus volume for solid LiF and fit it."
  study: 'report(equation_of_state(crystal("LiF")))'
- say: "I'd like to see the valence band of NaCl as a photoelectron would. A density of states with 0.3 eV broadening, please."
  study: 'report(density_of_states(crystal("NaCl"),broadening=0.3))'
- say: "I'm teaching Birch-Murnaghan fits next week and need a worked example. Run an equation of state for rock salt, NaCl."
  study: 'report(equation_of_state(crystal("NaCl")))'
- say: "To go with our photoemission data on copper, it would be nice to have the density of states of the bulk metal."
  study: 'report(density_of_states(crystal("Cu")))'
- say: "Our STM images suggest CO sits between two atoms. Get the adsorption energy at the bridge site of Cu(100), on a 2x2x3 slab."
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,0,0),(2,2,3)),"CO",site="bridge"))'
- say: "Hydrogen storage people always ask about palladium. Put an H atom in the fcc hollow of a 2x2x3 Pd(111) slab and get its adsorption energy."
  study: 'report(adsorption_energy(surface(crystal("Pd"),(1,1,1),(2,2,3)),"H",site="fcc"))'
- say: "My solid state course has reached semiconductors, and I'd love a picture of the bands of GaAs for the handout."
  study: 'report(band_structure(crystal("GaAs")))'
- say: "EOS silver"
  study: 'report(equation_of_state(crystal("Ag")))'
- say: "Follow diamond's gap through strains of -2, 0 and +2 percent."
  study: 'report(band_gap(strained(crystal("diamond"),[-2,0,2])))'
- say: "We have been using KCl as a substrate and need the mismatch with our film. What cell edge does theory predict for the KCl crystal?"
  study: 'report(lattice_constant(crystal("KCl")))'
- say: "Do silicon's valence top and conduction bottom sit at the same k?"
  study: ['report(band_gap(crystal("Si")))', 'report(band_structure(crystal("Si")))']
- say: "My colleague ran this in VASP years ago and lost the output. Could you redo the lattice constant of silver with PBE?"
  study: 'method(functional="PBE"); report(lattice_constant(crystal("Ag")))'
- say: "vc-relax GaAs"
  study: 'report(relax_cell(crystal("GaAs")))'
- say: "Corrosion starts somewhere. For an oxygen atom at the hollow site of Al(100), 2x2 and four layers, what's the adsorption energy?"
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,0,0),(2,2,4)),"O",site="hollow"))'
- say: ["Band gap of diamond.", "Correct it with G0W0."]
  before: 'report(band_gap(crystal("diamond")))'
- say: "What's the resistance of germanium to uniform squeezing, in GPa?"
  study: ['report(pick(equation_of_state(crystal("Ge")),"bulk modulus"))', 'report(equation_of_state(crystal("Ge")))']
- say: "A geophysicist friend wants to know what periclase does in the mantle. Relax the MgO cell under 30 GPa for her."
  study: 'report(relax_cell(crystal("MgO"),external_pressure=30))'
- say: "Surface energy of Ni(111), please."
- say: "MgO crystal a0 in bohr"
  study: 'report(lattice_constant(crystal("MgO")),length_unit="bohr")'
- say: "Put a molecule on Pt(111), 2x2x3, top site."
- say: ["Energy of data/slab.xyz.", "Forces in place of that."]
  before: 'report(energy(structure("data/slab.xyz")))'
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "Adsorb CO on the metal and tell me the energy."
- say: "I distrust the default grid for oxides. Could you get the energy of the MgO crystal at hgrid 0.45, 0.4 and 0.35?"
  study: 'report(energy(crystal("MgO"),hgrid=[0.45,0.4,0.35]))'
- say: "Magnesium's c/a is supposed to be nearly ideal, which I'd like to verify. Please optimise the hcp cell."
  study: ['report(relax_cell(crystal("Mg")))', 'report(relax_cell(crystal("Mg",lattice="hcp")))']
- say: "CO atop Au(111) 2x2x4 adsorption"
  study: 'report(adsorption_energy(surface(crystal("Au"),(1,1,1),(2,2,4)),"CO",site="top"))'
- say: "The summer student left data/slab.xyz behind, with a water sitting on magnesia. Could you check how large the forces are?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: ["Band structure of silver.", "A density of states would be more use."]
  before: 'report(band_structure(crystal("Ag")))'
  study: 'report(density_of_states(crystal("Ag")))'
- say: ["CO adsorption energy on top of Cu(111), 2x2x3.", "Move it to the bridge."]
  before: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),(2,2,3)),"CO",site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),(2,2,3)),"CO",site="bridge"))'
- say: "Band structure of cobalt metal."
- say: ["Energy of bulk silver.", "With an 8x8x8 mesh."]
  before: 'report(energy(crystal("Ag")))'
  study: 'method(kpoints=(8,8,8)); report(energy(crystal("Ag")))'
- say: "Electron mobility in germanium is what the device people are asking for."
- say: "Lattice constant of ferromagnetic iron."
- say: "What's the work function?"
- say: "Textbooks say LDA shrinks lattices and PBE swells them. Show me with the lattice constant of aluminium in both."
  study: 'report(lattice_constant(crystal("Al"),functional=["LDA","PBE"]))'
- say: "With a = 5.65 Å, is GaAs still gapped?"
  study: 'report(band_gap(crystal("GaAs",lattice_constant=5.65)))'
- say: "Raman-active phonons of silicon and their intensities."
- say: "Is tin easy to dissolve substitutionally in the conventional germanium cell?"
  study: 'report(substitution_energy(crystal("Ge"),"Sn"))'
- say: "Cu in Al 2x2x1, substitution energy"
  study: 'report(substitution_energy(supercell(crystal("Al"),(2,2,1)),"Cu"))'
- say: ["Vacancy energy in 2x1x1 aluminium.", "Too small, go to 3x3x3."]
  before: 'report(vacancy_energy(supercell(crystal("Al"),(2,1,1))))'
  study: 'report(vacancy_energy(supercell(crystal("Al"),(3,3,3))))'
- say: "Eads O/Ag(111) fcc 2x2x3"
  study: 'report(adsorption_energy(surface(crystal("Ag"),(1,1,1),(2,2,3)),"O",site="fcc"))'
- say: "Why is gold yellow? I'd like to point at the d band while explaining, so could I have the bulk density of states?"
  study: 'report(density_of_states(crystal("Au")))'
- say: "I'm new to periodic calculations and was told silicon is the place to begin. Could you find its equilibrium lattice constant?"
  study: 'report(lattice_constant(crystal("Si")))'
- say: "We've got four nodes until midnight, which ought to be plenty for the total energy of a 2x2x2 silicon supercell."
  study: 'report(energy(supercell(crystal("Si"),(2,2,2))))'
- say: ["Bands of AlAs.", "Use 80 points."]
  before: 'report(band_structure(crystal("AlAs")))'
  study: 'report(band_structure(crystal("AlAs"),points=80))'
- say: "DFT+U gap for NiO with U = 6 eV."
- say: "Au vacancy, 2x2x2"
  study: 'report(vacancy_energy(supercell(crystal("Au"),(2,2,2))))'
- say: "Relax the silicon cell at the pressure we used last time."
- say: "DOS fcc Al"
  study: ['report(density_of_states(crystal("Al")))', 'report(density_of_states(crystal("Al",lattice="fcc")))']
- say: "Make an oxygen vacancy in pure aluminium."
- say: "Knight shift of aluminium metal."
- say: "For a figure I need the optimised geometry of ammonia standing on a top site of a 2x2x3 Cu(111) slab."
  study: 'report(relax(add_adsorbate(surface(crystal("Cu"),(1,1,1),(2,2,3)),"ammonia",site="top")))'
- say: ["H on the top site of Pt(111) 2x2x3, adsorption energy.", "Change the metal to gold."]
  before: 'report(adsorption_energy(surface(crystal("Pt"),(1,1,1),(2,2,3)),"H",site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Au"),(1,1,1),(2,2,3)),"H",site="top"))'
- say: "Si crystal energy 4x4x4 kpts"
  study: 'method(kpoints=(4,4,4)); report(energy(crystal("Si")))'
- say: "How wide is the forbidden region in diamond according to LDA?"
  study: 'method(functional="LDA"); report(band_gap(crystal("diamond")))'
- say: "My last run was criticised for its sampling. Please give the energy of bulk aluminium with 4x4x4, 6x6x6 and 8x8x8 k-points."
  study: 'report(energy(crystal("Al"),kpoints=[(4,4,4),(6,6,6),(8,8,8)]))'
- say: ["Lattice constant of copper.", "Now nickel."]
  before: 'report(lattice_constant(crystal("Cu")))'
- say: ["Silicon energies at a = 5.3, 5.4, 5.5, 5.6.", "Fit Birch-Murnaghan to those."]
  before: 'report(energy(crystal("Si",lattice_constant=[5.3,5.4,5.5,5.6])))'
  study: ['report(birch_murnaghan(energy(crystal("Si",lattice_constant=[5.3,5.4,5.5,5.6]))))', 'report(equation_of_state(crystal("Si"),lattice_constants=[5.3,5.4,5.5,5.6]))']
- say: "I'd like the optical absorption spectrum of crystalline ZnS."
- say: "HSE06 band gap of silicon, since PBE is hopeless."
- say: "bulk NaCl Eg"
  study: 'report(band_gap(crystal("NaCl")))'
- say: ["Silicon's gap, please.", "Do it at a = 5.50 Å."]
  before: 'report(band_gap(crystal("Si")))'
  study: 'report(band_gap(crystal("Si",lattice_constant=5.5)))'
- say: "How much does a chlorine atom gain by settling in the hollow of Ag(100), 2x2 by three layers?"
  study: 'report(adsorption_energy(surface(crystal("Ag"),(1,0,0),(2,2,3)),"Cl",site="hollow"))'
- say: "How are the electronic states of bulk silicon spread over energy?"
  study: 'report(density_of_states(crystal("Si")))'
- say: "The LED people tell me gallium phosphide is indirect. Please compute its band gap and say whether they're right."
  study: 'report(band_gap(crystal("GaP")))'
- say: "There's a quiz question on why potassium is so soft, and I'd like to show its calculated bulk modulus in the answer."
  study: ['report(pick(equation_of_state(crystal("K")),"bulk modulus"))', 'report(equation_of_state(crystal("K")))']
- say: "bands Cu"
  study: 'report(band_structure(crystal("Cu")))'
- say: "Find the volume at which crystalline LiH has its lowest energy."
  study: ['report(equation_of_state(crystal("LiH")))', 'report(lattice_constant(crystal("LiH")))', 'report(relax_cell(crystal("LiH")))']
- say: ["DOS of GaAs.", "Smooth it out to 0.25 eV."]
  before: 'report(density_of_states(crystal("GaAs")))'
  study: 'report(density_of_states(crystal("GaAs"),broadening=0.25))'
- say: "Optimise the cell volume of gold while holding the volume fixed."
- say: "How far above the valence band does the conduction band start in solid ZnS?"
  study: 'report(band_gap(crystal("ZnS")))'
- say: ["Substitution energy of Zn in 2x2x2 Al.", "Lithium as the solute now."]
  before: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Zn"))'
  study: 'report(substitution_energy(supercell(crystal("Al"),(2,2,2)),"Li"))'
- say: "Si +1% strain bands"
  study: 'report(band_structure(strained(crystal("Si"),1)))'
- say: "Power electronics is where the funding is, so I've been told to learn about cubic SiC. Its band gap first, please."
  study: 'report(band_gap(crystal("SiC")))'
- say: "Does it matter to copper's bulk energy if the smearing is 0.005 or 0.02 Ha?"
  study: 'report(energy(crystal("Cu"),smearing=[0.005,0.02]))'
- say: "Structure of molten aluminium at 1000 K, radial distribution please."
- say: "I'm going to compare against an all-electron reference, which used a 6x6x6 mesh. Silicon's lattice constant with that, please."
  study: 'method(kpoints=(6,6,6)); report(lattice_constant(crystal("Si")))'
- say: "On 2x2x3 Cu(111), does an H atom prefer the fcc or the hcp hollow? Give both adsorption energies."
  study: 'report(adsorption_energy(surface(crystal("Cu"),(1,1,1),(2,2,3)),"H",site=["fcc","hcp"]))'
- say: "Phonon dispersion of aluminium along Γ-X."
- say: "Is data/slab.xyz at rest, or is something still pulling on the atoms?"
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "Does CO stick atop an atom of Ag(111), 2x2x3, and how firmly?"
  study: 'report(adsorption_energy(surface(crystal("Ag"),(1,1,1),(2,2,3)),"CO",site="top"))'
- say: "isopropanol conformer ranking"
  study: 'report(conformer_ranking("isopropanol"))'
- say: "Show where in space the two unpaired electrons of O2 are."
  study: ['report(density_cube(molecule("O2"),spin_density=True))', 'report(density_cube(relax("O2"),spin_density=True))']
- say: "torsion barrier H2O2"
  study: ['report(rotation_barrier("H2O2"))', 'report(rotation_barrier("H2O2",elements="O-O"))']
- say: "I'm learning the fragment tools on something tiny. How does the first water in \"my dimer.xyz\" interact with the other fragment?"
  study: ['report(fragment_interactions(structure("my dimer.xyz"),target=1))', 'report(fragment_interactions(structure("my dimer.xyz")))']
- say: "ESP cube, acetone"
  study: 'report(potential_cube("acetone"))'
- say: "Formal charges put a plus on the middle atom of ozone. I'd like to know what the calculated atomic charges say."
  study: ['report(atomic_charges(molecule("ozone")))', 'report(atomic_charges(relax("ozone")))']
- say: "Our EPR colleague asked where the unpaired electron lives in NO2. A spin density cube would answer her."
  study: ['report(density_cube(molecule("NO2"),spin_density=True))', 'report(density_cube(relax("NO2"),spin_density=True))']
- say: ["Ammonia inversion barrier.", "Confirm it with CCSD(T)."]
  before: 'report(inversion_barrier("ammonia"))'
- say: ["Bond orders between atoms in ethylene.", "Ethane for contrast, on its own."]
  before: 'report(bond_orders("ethylene",by="atom"))'
  study: 'report(bond_orders("ethane",by="atom"))'
- say: "I'd like Bader charges for urea, not Mulliken."
- say: "I'm after alpha for the hydrogen molecule."
  study: ['report(polarizability("H2"))', 'report(polarizability("H2",relax=True))']
- say: "benzene dynamics, 300K, 1000 steps"
  study: 'report(molecular_dynamics("benzene",temperature=300,steps=1000))'
- say: "methanethiol C-S rotation kcal/mol"
  study: 'report(rotation_barrier("methanethiol",elements="C-S"),unit="kcal/mol")'
- say: "Conformer populations of butane in hexane solution."
- say: "I'm assigning torsional splittings and need a starting value for methanol's internal rotation barrier, in cm-1."
  study: ['report(rotation_barrier("methanol"),unit="cm-1")', 'report(rotation_barrier("methanol",elements="C-O"),unit="cm-1")']
- say: "Molecular dynamics of methane at minus 20 kelvin."
- say: "Hydrogen bonds have a bit of covalency, or so the argument goes. What's the bond order between the two molecules of \"my dimer.xyz\"?"
  study: ['report(bond_orders(structure("my dimer.xyz")))', 'report(bond_orders(structure("my dimer.xyz"),by="molecule"))']
- say: "MD ethane 600 K 100 steps"
  study: 'report(molecular_dynamics("ethane",temperature=600,steps=100))'
- say: "Our microwave spectrum has more lines than one structure can explain. Rank the conformers of ethanol and give their populations."
  study: 'report(conformer_ranking("ethanol"))'
- say: "What must phosphine climb over to flip its umbrella?"
  study: 'report(inversion_barrier("phosphine"))'
- say: "I'm writing a piece on the maser and want to say how high the hump is when ammonia turns inside out."
  study: 'report(inversion_barrier("ammonia"))'
- say: "lowest LUMO of CO2, SO2, O3"
  study: 'report(lowest(lumo(["CO2","SO2","O3"])))'
- say: "Run a nanosecond of liquid water with 64 molecules."
- say: "Radicals are hard to draw honestly. Could I have the spin density of the methyl radical as a volumetric file?"
  study: ['report(density_cube(molecule("CH3"),spin_density=True))', 'report(density_cube(relax("CH3"),spin_density=True))']
- say: "polarisability NH3"
  study: 'report(polarizability("NH3"))'
- say: ["Rotation barrier of methanol.", "Rigid is fine, redo it."]
  before: 'report(rotation_barrier("methanol"))'
  study: 'report(rotation_barrier("methanol",relax=False))'
- say: "Open water out through 120, 140, 160 and 180 degrees; what happens to its energy?"
  study: 'report(energy(set_angle("water",[120,140,160,180])))'
- say: "First hyperpolarisability of urea for our NLO paper."
- say: "Which of benzene, pyridine and furan has the strongest Raman band?"
- say: "I'm parametrising a crude force field and could do with partial charges on each atom of methanol."
  study: ['report(atomic_charges(molecule("methanol")))', 'report(atomic_charges(relax("methanol")))']
- say: "What's the frequency-dependent polarisability of benzene at 532 nm?"
- say: "partial charges acetic acid"
  study: 'report(atomic_charges("acetic acid"))'
- say: "SAPT decomposition of \"my dimer.xyz\""
- say: "Let methanol jiggle at 350 K for 150 steps."
  study: 'report(molecular_dynamics("methanol",temperature=350,steps=150))'
- say: "The torsion term in our model needs refitting. Give me butane's energy at C-C-C-C dihedrals of 0, 60, 120 and 180 degrees."
  study: 'report(energy(set_dihedral("butane",[0,60,120,180],elements="C-C-C-C")))'
- say: "Mulliken HCN"
  study: 'report(atomic_charges("HCN"))'
- say: "Surface hopping dynamics of ethylene after photoexcitation."
- say: ["Run an NEB from HCN to HNC.", "More images, say 11."]
  before: 'report(neb("HCN","HNC"))'
  study: 'report(neb("HCN","HNC",images=11))'
- say: "I worry that the default field is outside the linear regime. Compute water's polarisability with a field of 0.001."
  study: 'report(polarizability("water",field=0.001))'
- say: "OH radical spin cube"
  study: 'report(density_cube("OH",spin_density=True))'
- say: "How high is the pass between HCN and HNC?"
  study: 'report(neb("HCN","HNC"))'
- say: "What keeps the methyl of acetaldehyde from spinning about C-C? I want the height."
  study: 'report(rotation_barrier("acetaldehyde",elements="C-C"))'
- say: "How many electron pairs do neighbouring atoms share in benzene?"
  study: ['report(bond_orders(molecule("benzene"),by="atom"))', 'report(bond_orders(relax("benzene"),by="atom"))']
- say: "Shortlist the three most polar of water, ammonia, HCN, SO2 and formaldehyde."
  study: 'report(best(dipole(["water","ammonia","HCN","SO2","formaldehyde"]),count=3,descending=True))'
- say: "Rank these by dipole."
- say: "Hydrogens move fast and I'm the cautious type. Run ammonia at 400 K for 500 steps with a 0.25 fs timestep."
  study: 'report(molecular_dynamics("ammonia",temperature=400,steps=500,timestep=0.25))'
- say: ["Inversion barrier for NH3.", "Phosphorus analogue next."]
  before: 'report(inversion_barrier("NH3"))'
  study: ['report(inversion_barrier("PH3"))', 'report(inversion_barrier(["NH3","PH3"]))']
- say: "How does H2O2's polarity change as it twists through 60, 120 and 180 degrees?"
  study: 'report(dipole(set_dihedral("H2O2",[60,120,180])))'
- say: "How much does the nitrogen in methylamine resist going flat?"
  study: 'report(inversion_barrier("methylamine"))'
- say: ["Polarisability of methane.", "Add ethane and propane to the table."]
  before: 'report(polarizability("methane"))'
  study: 'report(polarizability(["methane","ethane","propane"]))'
- say: "How hard is it to twist one end of ethane past the other?"
  study: 'report(rotation_barrier("ethane"))'
- say: "SO2 bend scan 110 115 120 125"
  study: 'report(energy(set_angle("SO2",[110,115,120,125])))'
- say: ["H2O2 energies at dihedrals 90 and 120.", "Fill in 100 and 110."]
  before: 'report(energy(set_dihedral("H2O2",[90,120])))'
  study: 'report(energy(set_dihedral("H2O2",[90,100,110,120])))'
- say: "Set water.xyz in motion for 80 steps."
  study: 'report(molecular_dynamics(structure("water.xyz"),steps=80))'
- say: "The deflector only works on molecules above 1.5 debye. Filter water, CO, HCN, H2S and formaldehyde for me."
  study: 'report(within(dipole(["water","CO","HCN","H2S","formaldehyde"]),above="1.5 Debye"))'
- say: ["Dipoles of water, H2S and ammonia.", "Sort them, biggest first."]
  before: 'report(dipole(["water","H2S","ammonia"]))'
  study: 'report(ranked(dipole(["water","H2S","ammonia"]),descending=True))'
- say: "Hydronium is said to be much floppier than its nitrogen cousin. What's the barrier for H3O+ to pass through planar?"
  study: 'report(inversion_barrier("H3O+"))'
- say: "HF potential cube hgrid 0.3"
  study: 'method(hgrid=0.3); report(potential_cube("HF"))'
- say: "What does the top occupied orbital of N2 look like?"
  study: ['report(orbital_cube(molecule("N2"),orbital="HOMO"))', 'report(orbital_cube(relax("N2"),orbital="HOMO"))']
- say: "Which atoms in formamide are electron rich and which are poor, in numbers?"
  study: ['report(atomic_charges(molecule("formamide")))', 'report(atomic_charges(relax("formamide")))']
- say: "Peptide bonds are stiff, and formamide is the simplest model I know. How high is its barrier to twisting about C-N?"
  study: 'report(rotation_barrier("formamide",elements="C-N"))'
- say: "Follow the atoms of CO2 in time for 50 fs."
  study: 'report(molecular_dynamics("CO2",duration=50))'
- say: "Does 1,2-dichloroethane prefer anti or gauche, and by how much?"
  study: 'report(conformer_ranking("1,2-dichloroethane"))'
- say: "ethane dihedral 0 20 40 60 energies"
  study: 'report(energy(set_dihedral("ethane",[0,20,40,60])))'
- say: ["Barrier to C-C rotation in fluoroethane.", "Express it in kJ/mol."]
  before: 'report(rotation_barrier("fluoroethane",elements="C-C"))'
  study: 'report(rotation_barrier("fluoroethane",elements="C-C"),unit="kJ/mol")'
- say: ["Atomic charges in pyrrole.", "Do pyridine the same way."]
  before: 'report(atomic_charges("pyrrole"))'
  study: ['report(atomic_charges("pyridine"))', 'report(atomic_charges(["pyrrole","pyridine"]))']
- say: ["Density cube for NO.", "It's the spin density I was after."]
  before: 'report(density_cube("NO"))'
  study: 'report(density_cube("NO",spin_density=True))'
- say: "How ionic is the LiF molecule, going by the charge on each atom?"
  study: ['report(atomic_charges(molecule("LiF")))', 'report(atomic_charges(relax("LiF")))']
- say: "Water likes which best, by solvation energy: methane, methanol or acetamide?"
  study: ['report(lowest(solvation_energy(["methane","methanol","acetamide"],solvent="water")))', 'report(ranked(solvation_energy(["methane","methanol","acetamide"],solvent="water")))']
- say: "Every organic course starts with Newman projections, and mine is no exception. Could you compute the barrier to rotation in ethane?"
  study: 'report(rotation_barrier("ethane"))'
- say: "Does the OH in phenol swivel freely about the C-O bond? What's in the way, energetically?"
  study: 'report(rotation_barrier("phenol",elements="C-O"))'
- say: "NEB from methane to ammonia."
- say: ["MD on H2S for 100 steps.", "Heat it to 800 K."]
  before: 'report(molecular_dynamics("H2S",steps=100))'
  study: 'report(molecular_dynamics("H2S",steps=100,temperature=800))'
- say: "Keto-enol tautomerism is supposed to be slow without a catalyst. Find the barrier from vinyl alcohol to acetaldehyde with NEB."
  study: 'report(neb("vinyl alcohol","acetaldehyde"))'
- say: ["200 MD steps of CO.", "Turn the thermostat off."]
  before: 'report(molecular_dynamics("CO",steps=200))'
  study: 'report(molecular_dynamics("CO",steps=200,thermostat="none"))'
- say: "Kr static polarizability PBE0"
  study: 'method(functional="PBE0"); report(polarizability("Kr"))'
- say: "I'm curious how floppy carbon dioxide really is. Energies at O-C-O angles of 180, 175, 170 and 165 would show me."
  study: 'report(energy(set_angle("CO2",[180,175,170,165])))'
- say: ["Charges in methanol.", "Give me RESP ones instead."]
  before: 'report(atomic_charges("methanol"))'
- say: "I'm making a hydrogenation staircase for a lecture: acetylene, ethylene, ethane, with H2 making up the difference. Give me the energy profile."
  study: ['report(energy_profile(["acetylene","ethylene","ethane"],references=["H2"]))', 'report(energy_profile(["acetylene","ethylene","ethane"],references=["H2"],relax=True))']
- say: ["Mulliken charges of water.", "Take the coordinates from water.xyz."]
  before: 'report(atomic_charges("water"))'
  study: 'report(atomic_charges(structure("water.xyz")))'
- say: "rank by dipole: CH3F CH2F2 CHF3"
  study: ['report(ranked(dipole(["CH3F","CH2F2","CHF3"])))', 'report(ranked(dipole(["CH3F","CH2F2","CHF3"]),descending=True))']
- say: "I'd like an isosurface-ready file of the electron cloud in water.xyz."
  study: 'report(density_cube(structure("water.xyz")))'
- say: "I keep hearing about halogen bonds and want to see a sigma hole for myself. An electrostatic potential cube for chloromethane, please."
  study: ['report(potential_cube(molecule("chloromethane")))', 'report(potential_cube(relax("chloromethane")))']
- say: "Do an NEB that starts from HCN."
- say: "\"my dimer.xyz\" fragment analysis"
  study: 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: "I want to check how well the integrator conserves energy. Do 300 steps on N2 with no thermostat."
  study: 'report(molecular_dynamics("N2",steps=300,thermostat="none"))'
- say: "Cube file please."
- say: "A puzzle for the pub quiz at our retreat: put propyne, allene and cyclopropene in order of stability after optimising them."
  study: 'report(ranked(energy(relax(["propyne","allene","cyclopropene"]))))'
- say: "ethylene alpha tensor"
  study: 'report(polarizability("ethylene"))'
- say: "For the electrode coating we need a gap of at least 5 eV. Which of ethylene, butadiene, benzene and furan qualify?"
  study: 'report(within(gap(["ethylene","butadiene","benzene","furan"]),above="5 eV"))'
- say: "Thirty degrees is too coarse for the plot I have in mind. Do the methylamine rotation barrier in steps of 15."
  study: ['report(rotation_barrier("methylamine",angle_step=15))', 'report(rotation_barrier("methylamine",elements="C-N",angle_step=15))']
- say: "I need rho(r) of ethylene on a grid."
  study: ['report(density_cube(molecule("ethylene")))', 'report(density_cube(relax("ethylene")))']
- say: "Screen water, ammonia and methanol and tell me the best one."
- say: "Natural transition orbitals of acetone's n to pi* state as cubes."
- say: "Glycine has a famously crowded landscape. Relax its eight lowest conformers and put them in order for me."
  study: ['report(conformer_ranking("glycine",count=8))', 'report(ranked(energy(relax(conformers("glycine",count=8)))))']
- say: "To explain dispersion forces I want to show atoms getting squishier. Polarisabilities of He, Ne and Ar, please."
  study: 'report(polarizability(["He","Ne","Ar"]))'
- say: "The Stark experiment sees just the ground conformer. Find the lowest one of ethylene glycol and give me its dipole."
  study: 'report(dipole(lowest(energy(relax(conformers("ethylene glycol"))))))'
- say: "The crystallographers want something to compare with their map. Could you write out the electron density of urea as a cube?"
  study: ['report(density_cube(molecule("urea")))', 'report(density_cube(relax("urea")))']
- say: "I want to look at ammonia's lone pair orbital in a 3D viewer."
  study: ['report(orbital_cube(molecule("ammonia"),orbital="HOMO"))', 'report(orbital_cube(relax("ammonia"),orbital="HOMO"))']
- say: "Which water ends up with the extra electrons in \"my dimer.xyz\"?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"),by="molecule"))']
- say: "I suspect a little charge leaks across the hydrogen bond. What net charge does each molecule carry in \"my dimer.xyz\"?"
  study: ['report(fragment_charges(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"),by="molecule"))']
- say: "My students can't picture a pi-star orbital. Can you export the LUMO of formaldehyde on a grid for me?"
  study: ['report(orbital_cube(molecule("formaldehyde"),orbital="LUMO"))', 'report(orbital_cube(relax("formaldehyde"),orbital="LUMO"))']
- say: "We'll 3D print the frontier orbitals of ethylene for a museum. I need cubes of both the HOMO and the LUMO."
  study: ['report(orbital_cube(molecule("ethylene"),orbital=["HOMO","LUMO"]))', 'report(orbital_cube(relax("ethylene"),orbital=["HOMO","LUMO"]))']
- say: "Classical MD of butane with the AMBER force field."
- say: "The journal wants a graphical abstract by Monday. Write me a cube file of benzene's HOMO and I'll make it pretty in VMD."
  study: ['report(orbital_cube(molecule("benzene"),orbital="HOMO"))', 'report(orbital_cube(relax("benzene"),orbital="HOMO"))']
- say: "We need the most polar solvent we can get out of three on the shelf: acetone, acetonitrile and methanol. Which has the largest dipole?"
  study: ['report(highest(dipole(molecule(["acetone","acetonitrile","methanol"]))))', 'report(highest(dipole(relax(["acetone","acetonitrile","methanol"]))))']
- say: "Order methanol, formic acid and phenol from the strongest gas-phase acid down."
  study: 'report(ranked(gas_phase_acidity(["methanol","formic acid","phenol"])))'
- say: "Chiral phosphines can be bottled while amines can't. To explain why, I'd like the inversion barriers of PH3 and NH3."
  study: 'report(inversion_barrier(["PH3","NH3"]))'
- say: "F2 stretch 1.3 1.4 1.5 1.6 Å, E"
  study: 'report(energy(set_distance("F2",[1.3,1.4,1.5,1.6])))'
- say: "density cube CO"
  study: 'report(density_cube("CO"))'
- say: "I'm testing a trajectory analysis script and need real data. Please simulate methane for 100 fs at 500 K."
  study: 'report(molecular_dynamics("methane",temperature=500,duration=100))'
- say: "top 3 conformers 1-butanol"
  study: 'report(conformer_ranking("1-butanol",count=3))'
- say: "Rotation barrier about the C-C bond in methanol."
- say: "Which shapes does propanal adopt at room temperature, and in what proportions?"
  study: 'report(conformer_ranking("propanal"))'
- say: "NICS aromaticity ranking of furan, pyrrole and thiophene."
- say: ["Charges on the atoms of SO2.", "And the dipole along with them."]
  before: 'report(atomic_charges("SO2"))'
  study: 'report(atomic_charges("SO2")); report(dipole("SO2"))'
- say: "At what separation does the energy bottom out for HCl, given points at 1.2, 1.25, 1.3, 1.35 and 1.4 Å?"
  study: 'report(equilibrium_distance(energy(set_distance("HCl",[1.2,1.25,1.3,1.35,1.4]))))'
- say: "Is the C-O link in carbon monoxide closer to double or triple, by Mayer's measure?"
  study: ['report(bond_orders(molecule("CO"),by="atom"))', 'report(bond_orders(relax("CO"),by="atom"))']
- say: "Draw the orbital of acrolein that an incoming electron would go into."
  study: ['report(orbital_cube(molecule("acrolein"),orbital="LUMO"))', 'report(orbital_cube(relax("acrolein"),orbital="LUMO"))']
- say: "The last band I ran was too coarse near the top. Go from HNC to HCN with nine images this time."
  study: 'report(neb("HNC","HCN",images=9))'
- say: "From methane, ammonia, water and HF, show me those that ionise below 12 eV."
  study: 'report(within(ionisation_energy(["methane","ammonia","water","HF"]),below="12 eV"))'
- say: "Before I treat the two waters in \"my dimer.xyz\" as separate pieces, I ought to check the purity of each."
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_purity(structure("my dimer.xyz"),by="molecule"))']
- say: "We're estimating a refractive index through Lorentz-Lorenz, so the missing input is the polarisability of CO2."
  study: ['report(polarizability("CO2"))', 'report(polarizability("CO2",relax=True))']
- say: "Dock aspirin into COX-2 and score the poses."
- say: "Shake formaldehyde at 1000 K and let me watch the trajectory."
  study: 'report(molecular_dynamics("formaldehyde",temperature=1000))'
- say: "Which C2H4O is the floor once relaxed: acetaldehyde, oxirane or vinyl alcohol?"
  study: 'report(lowest(energy(relax(["acetaldehyde","oxirane","vinyl alcohol"]))))'
- say: "I teach the anti and gauche story every autumn with borrowed numbers. Time for my own: butane's conformer energies, in kJ/mol."
  study: 'report(conformer_ranking("butane"),unit="kJ/mol")'
- say: "Our jet is cold, roughly 50 K, so the room-temperature mix is irrelevant. What are the conformer populations of 1-propanol there?"
  study: 'report(conformer_ranking("1-propanol",temperature=50))'
- say: ["Ethane torsional barrier.", "Use 10 degree increments."]
  before: 'report(rotation_barrier("ethane"))'
  study: 'report(rotation_barrier("ethane",angle_step=10))'
- say: "The gauche effect came up in group meeting and nobody had numbers. Would you rank the conformers of 1,2-difluoroethane?"
  study: 'report(conformer_ranking("1,2-difluoroethane"))'
- say: ["Gaps for ethylene, acetylene and benzene.", "Just tell me the smallest."]
  before: 'report(gap(["ethylene","acetylene","benzene"]))'
  study: 'report(lowest(gap(["ethylene","acetylene","benzene"])))'
- say: "Which of the rotamers of formic acid dominates at 500 K?"
  study: 'report(conformer_ranking("formic acid",temperature=500))'
- say: "Is CS2 more deformable electrically than CO2? Values for the pair, please."
  study: ['report(polarizability(["CS2","CO2"]))', 'report(polarizability(["CS2","CO2"],relax=True))']
- say: "Stacking is the subject of my rotation project. Scan the benzene sandwich binding energy at 3.4, 3.7, 4.0 and 4.5 Å with D3."
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene",distance=[3.4,3.7,4.0,4.5])))'
- say: "Who has the narrowest frontier gap: pyridine, benzene or pyrazine?"
  study: ['report(lowest(gap(molecule(["pyridine","benzene","pyrazine"]))))', 'report(lowest(gap(relax(["pyridine","benzene","pyrazine"]))))']
- say: "AsH3 inversion"
  study: 'report(inversion_barrier("AsH3"))'
- say: "I'd like to see where a cation would dock on pyridine, so please dump its electrostatic potential to a cube."
  study: ['report(potential_cube(molecule("pyridine")))', 'report(potential_cube(relax("pyridine")))']
- say: ["Barrier from HNC to HCN.", "And in the reverse direction?"]
  before: 'report(neb("HNC","HCN"))'
  study: 'report(neb("HCN","HNC"))'
- say: ["Conformer energies of hexane.", "Look at ten of them."]
  before: 'report(conformer_ranking("hexane"))'
  study: 'report(conformer_ranking("hexane",count=10))'
- say: "PBE supposedly underestimates barriers, so let's use B3LYP for the umbrella inversion of ammonia."
  study: 'method(functional="B3LYP"); report(inversion_barrier("ammonia"))'
- say: "Where would a positive test charge feel attracted around furan? A 3D map, please."
  study: ['report(potential_cube(molecule("furan")))', 'report(potential_cube(relax("furan")))']
- say: "Conjugation ought to stiffen the middle bond of butadiene, but first I want a plain reference: the C-C rotation barrier in chloroethane."
  study: ['report(rotation_barrier("chloroethane",elements="C-C"))', 'report(rotation_barrier("chloroethane"))']
- say: "The lone pair everyone forgets is the second one. Please make a cube of water's HOMO-1."
  study: ['report(orbital_cube(molecule("water"),orbital="HOMO-1"))', 'report(orbital_cube(relax("water"),orbital="HOMO-1"))']
- say: ["Fragment charges of \"my dimer.xyz\".", "Purities also."]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: ['report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_charges(structure("my dimer.xyz"))); report(fragment_purity(structure("my dimer.xyz")))']
- say: "What does flattening NF3 cost?"
  study: 'report(inversion_barrier("NF3"))'
- say: "I'm showing the class how a bond gives way. Pull Cl2 through 1.8, 2.0, 2.4, 2.8 and 3.2 Å and tabulate the energy."
  study: 'report(energy(set_distance("Cl2",[1.8,2.0,2.4,2.8,3.2])))'
- say: "My collaborator asked for the complete fragment picture of \"my dimer.xyz\", with purities and net charges together."
  study: ['report(fragment_analysis(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz"),by="molecule"))']
- say: "N2O atom-atom bond orders"
  study: 'report(bond_orders("N2O",by="atom"))'
- say: "Line up CO, N2 and O2 from easiest to hardest to ionise."
  study: 'report(ranked(ionisation_energy(["CO","N2","O2"])))'
- say: ["Ozone's energy at 110, 117 and 124 degrees.", "Which of them is lowest?"]
  before: 'report(energy(set_angle("ozone",[110,117,124])))'
  study: 'report(lowest(energy(set_angle("ozone",[110,117,124]))))'
- say: ["PH3 inversion barrier.", "Rerun under BLYP."]
  before: 'report(inversion_barrier("PH3"))'
  study: 'method(functional="BLYP"); report(inversion_barrier("PH3"))'
- say: ["Dynamics of ethylene for 60 fs.", "Double the length."]
  before: 'report(molecular_dynamics("ethylene",duration=60))'
  study: 'report(molecular_dynamics("ethylene",duration=120))'
- say: "Our mass spectrometrist wants a pecking order. Rank water, methanol, ammonia and acetone by proton affinity, strongest at the top."
  study: 'report(ranked(proton_affinity(["water","methanol","ammonia","acetone"]),descending=True))'
- say: "HOMO cube thiophene"
  study: 'report(orbital_cube("thiophene",orbital="HOMO"))'
- say: "Find the lowest-energy route and its summit from acetaldehyde to vinyl alcohol."
  study: 'report(neb("acetaldehyde","vinyl alcohol"))'
- say: "I'd like a little movie for open day. Run 200 steps of dynamics on a water molecule at 300 K."
  study: 'report(molecular_dynamics("water",temperature=300,steps=200))'
- say: "purity per atom water.xyz"
  study: 'report(fragment_purity(structure("water.xyz"),by="atom"))'
- say: "NEB HCN→HNC, 7 images"
  study: 'report(neb("HCN","HNC",images=7))'
- say: "In how many ways does pentane like to fold, and what does each cost?"
  study: 'report(conformer_ranking("pentane"))'
- say: "We're picking a dopant gas for photoionisation. Sort benzene, toluene and acetone by ionisation energy, lowest first."
  study: 'report(ranked(ionisation_energy(["benzene","toluene","acetone"])))'
- say: "Inversion barrier of the argon atom."
- say: "What dipole is induced in benzene per unit field?"
  study: ['report(polarizability("benzene"))', 'report(polarizability("benzene",relax=True))']
- say: ["Highest dipole among HF, HCl and CO.", "Let LiH compete too."]
  before: 'report(highest(dipole(["HF","HCl","CO"])))'
  study: 'report(highest(dipole(["HF","HCl","CO","LiH"])))'
- say: "A reviewer doubts that the bond in our model is truly triple. Get Mayer bond orders between the atoms of acetylene."
  study: ['report(bond_orders(molecule("acetylene"),by="atom"))', 'report(bond_orders(relax("acetylene"),by="atom"))']
- say: "Who's the most polar among HF, HCl and HBr?"
  study: ['report(highest(dipole(molecule(["HF","HCl","HBr"]))))', 'report(highest(dipole(relax(["HF","HCl","HBr"]))))']
- say: "Is staggered ethane at 60 degrees much below eclipsed at 0? Give the two energies."
  study: 'report(energy(set_dihedral("ethane",[60,0])))'
- say: "NH3 umbrella barrier meV"
  study: 'report(inversion_barrier("NH3"),unit="meV")'
- say: "max HOMO: aniline phenol toluene"
  study: 'report(highest(homo(["aniline","phenol","toluene"])))'
- say: "We align molecules with a laser, and how well that works depends on the anisotropy. Please get the polarisability tensor of N2."
  study: ['report(polarizability("N2"))', 'report(polarizability("N2",relax=True))']
- say: "Give me something I can colour a surface with to show water's positive and negative regions."
  study: ['report(potential_cube(molecule("water")))', 'report(potential_cube(relax("water")))']
- say: "AIMD HF 20 fs dt 0.2"
  study: 'report(molecular_dynamics("HF",duration=20,timestep=0.2))'
- say: "Of F, Cl and Br atoms, pick the one that's keenest on an extra electron."
  study: 'report(highest(electron_affinity(["F","Cl","Br"])))'
- say: "Are the two halves of \"my dimer.xyz\" electronically self-contained?"
  study: ['report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: "I want to see whether the hydrogen bond survives a bit of heat. Run \"my dimer.xyz\" at 250 K for 400 fs."
  study: 'report(molecular_dynamics(structure("my dimer.xyz"),temperature=250,duration=400))'
- say: "There isn't budget to study all of them. From furan, pyrrole, thiophene and pyridine, keep the two with the highest HOMO."
  study: 'report(best(homo(["furan","pyrrole","thiophene","pyridine"]),count=2,descending=True))'
- say: "Metadynamics free energy surface of alanine dipeptide."
- say: ["Ionisation energies of Li, Be, B and C.", "Keep the ones over 8 eV."]
  before: 'report(ionisation_energy(["Li","Be","B","C"]))'
  study: 'report(within(ionisation_energy(["Li","Be","B","C"]),above="8 eV"))'
- say: "Peroxide's skewed shape has always puzzled me. Scan its dihedral through 0, 45, 90, 135 and 180 and give me the energies."
  study: 'report(energy(set_dihedral("H2O2",[0,45,90,135,180])))'
- say: "Locate the conical intersection in twisted ethylene."
- say: ["Polarisability of HCl.", "Enlarge the box to crmult 9."]
  before: 'report(polarizability("HCl"))'
  study: 'method(crmult=9); report(polarizability("HCl"))'
- say: "LUMO.cube for pyridine"
  study: 'report(orbital_cube("pyridine",orbital="LUMO"))'
- say: "Path-integral dynamics for the proton in malonaldehyde."
- say: "Twisting hydrazine about N-N: how far is it from valley to peak?"
  study: ['report(rotation_barrier("hydrazine",elements="N-N"))', 'report(rotation_barrier("hydrazine"))']
- say: "Our insulating gas should be easy to polarise. Of N2, CO2 and SF6, which has the highest polarisability?"
  study: 'report(highest(polarizability(["N2","CO2","SF6"])))'
- say: "Arrow pushing says the carbonyl carbon is positive, but I'd like evidence. Mulliken charges for acetone, if you don't mind."
  study: ['report(atomic_charges(molecule("acetone")))', 'report(atomic_charges(relax("acetone")))']
- say: "How is the plus charge of ammonium shared out among its atoms?"
  study: ['report(atomic_charges(molecule("NH4+")))', 'report(atomic_charges(relax("NH4+")))']
- say: "Scan the dihedral in N2."
- say: "Keep those of CO, HF and HCl whose dipole is above my threshold."
- say: "Find the transition state for my reaction."
- say: ["Cube of the HOMO of furan.", "The LUMO now."]
  before: 'report(orbital_cube("furan",orbital="HOMO"))'
  study: 'report(orbital_cube("furan",orbital="LUMO"))'
- say: ["Write out the LUMO of SO2.", "I'd like the total density cube with it."]
  before: 'report(orbital_cube("SO2",orbital="LUMO"))'
  study: 'report(orbital_cube("SO2",orbital="LUMO")); report(density_cube("SO2"))'
- say: "NBO analysis of formamide, second-order perturbation table included."
- say: "For a kinetics model of interstellar gas I need the activation energy of HCN isomerising to HNC. An elastic band should do."
  study: 'report(neb("HCN","HNC"))'
- say: "How big is the barrier?"
- say: ["Electrostatic potential cube of methanol.", "Optimise it beforehand."]
  before: 'report(potential_cube("methanol"))'
  study: 'report(potential_cube(relax("methanol")))'
- say: ["Rank ethylamine's conformers.", "Populations at 200 K, please."]
  before: 'report(conformer_ranking("ethylamine"))'
  study: 'report(conformer_ranking("ethylamine",temperature=200))'
- say: "How easily does a field distort methane's electron cloud?"
  study: ['report(polarizability("methane"))', 'report(polarizability("methane",relax=True))']
- say: ["Order the HOMOs of water, methanol and ethanol.", "Go by LUMO instead."]
  before: 'report(ranked(homo(["water","methanol","ethanol"])))'
  study: ['report(ranked(lumo(["water","methanol","ethanol"])))', 'report(ranked(lumo(["water", "methanol", "ethanol"]), descending=True))']
- say: "Please show me how the charge is divided among the atoms of water."
  study: ['report(atomic_charges(molecule("water")))', 'report(atomic_charges(relax("water")))']
- say: "Dipole for water.xyz, thank you."
  study: 'report(dipole(structure("water.xyz")))'
- say: "I'm new here. Could you fold a small protein for me?"
- say: "It's my first try at comparing things. Could I have the dipole moments of methanol and ethanol, please?"
  study: ['report(dipole(molecule(["methanol","ethanol"])))', 'report(dipole(relax(["methanol","ethanol"])))']
- say: "Toluene's HOMO, thank you."
  study: ['report(homo(molecule("toluene")))', 'report(homo(relax("toluene")))']
- say: "Hi, I want to check that I've understood bond enthalpies. Would you calculate the one for H-Cl?"
  study: ['report(bond_dissociation_enthalpy("HCl"))', 'report(bond_dissociation_enthalpy("HCl",elements="H-Cl"))']
- say: "Would you check whether making ammonia from nitrogen and hydrogen is spontaneous at room temperature?"
  study: ['report(reaction_gibbs_energy(["N2","H2"],["NH3"]))', 'report(formation_gibbs_energy("NH3"))']
- say: ["Please optimise methanol.", "Lovely. Now could you get its frequencies?"]
  before: 'report(relax("methanol"))'
  study: ['report(frequencies("methanol"))', 'report(frequencies(relax("methanol")))', 'report(relax("methanol")); report(frequencies("methanol"))']
- say: "What colour is azobenzene? Could you compute it?"
- say: "I'd be grateful for some help with my homework. What is the Gibbs energy change for 2 CO + O2 -> 2 CO2?"
  study: 'report(reaction_gibbs_energy(["CO","O2"],["CO2"]))'
- say: "Kindly relax CO2."
  study: 'report(relax("CO2"))'
- say: "Please calculate the Raman spectrum of carbon dioxide."
- say: "Could you tidy up the geometry of acetic acid so that it's at a minimum?"
  study: 'report(relax("acetic acid"))'
- say: "Heat capacity of O2, please."
  study: 'report(heat_capacity("O2"))'
- say: "A colleague told me I can simply type what I want. In that case, the infrared spectrum of ethanol, please!"
  study: 'report(ir_spectrum("ethanol"))'
- say: ["I'd like the gap of pyrrole.", "Could we try the BLYP functional?"]
  before: 'report(gap("pyrrole"))'
  study: 'method(functional="BLYP"); report(gap("pyrrole"))'
- say: "I'd like to find out whether formaldehyde is planar, please."
  study: 'report(relax("formaldehyde"))'
- say: "Dear assistant, I am beginning my master's project. Kindly calculate the HOMO energy of benzene."
  study: ['report(homo(molecule("benzene")))', 'report(homo(relax("benzene")))']
- say: "Zero-point energy of CO, please."
  study: 'report(zero_point_energy("CO"))'
- say: ["Can you optimise NO, please?", "Could you give it a positive charge and try again?"]
  before: 'report(relax("NO"))'
  study: 'report(relax(molecule("NO",charge=1)))'
- say: ["Hello, what's the HOMO energy of formaldehyde?", "Is it possible to get a cube file of it instead?"]
  before: 'report(homo("formaldehyde"))'
  study: 'report(orbital_cube("formaldehyde",orbital="HOMO"))'
- say: "My tutor said this might help with my essay. Would you calculate the electron affinity of a bromine atom?"
  study: 'report(electron_affinity("Br"))'
- say: "Gibbs energy of ethane, thanks."
  study: 'report(gibbs_energy("ethane"))'
- say: "Hello, I'd like to see if this agrees with my textbook. What's the enthalpy of formation of carbon dioxide?"
  study: 'report(formation_enthalpy("CO2"))'
- say: "I'd like to simulate a glass of liquid water, please."
- say: "Hi! I'm revising for an exam and would like to check the reaction enthalpy of hydrogen and chlorine forming HCl."
  study: 'report(reaction_enthalpy(["H2","Cl2"],["HCl"]))'
- say: "I'd like to watch some atoms move, if that's possible. Could you run a short molecular dynamics of ammonia, say 50 steps?"
  study: 'report(molecular_dynamics("ammonia",steps=50))'
- say: "Please optimise my molecule."
- say: "I would appreciate knowing where the peaks of ammonia fall in an IR experiment."
  study: ['report(ir_spectrum("ammonia"))', 'report(frequencies("ammonia"))']
- say: "This is my first day in the lab and I've been given an exercise. Could you get the zero-point energy of methane?"
  study: 'report(zero_point_energy("methane"))'
- say: "I'm hoping to find out how strong the hydrogen bond in \"my dimer.xyz\" is."
  study: ['report(binding_energy(structure("my dimer.xyz")))', 'report(binding_energy(structure("my dimer.xyz"),relax=True))']
- say: "Forces on ethylene, thanks."
  study: 'report(forces("ethylene"))'
- say: "I'm trying this during my lunch break. Could you quickly get the LUMO energy of acetone?"
  study: ['report(lumo(molecule("acetone")))', 'report(lumo(relax("acetone")))']
- say: "Can you work out how much enthalpy it takes to break the bond in Cl2?"
  study: ['report(bond_dissociation_enthalpy("Cl2"))', 'report(bond_dissociation_enthalpy("Cl2",elements="Cl-Cl"))']
- say: "A density cube of methane, please."
  study: 'report(density_cube("methane"))'
- say: ["Please find the density of states of aluminium metal.", "Thanks, now the same for lithium."]
  before: 'report(density_of_states(crystal("Al")))'
  study: ['report(density_of_states(crystal("Li")))', 'report(density_of_states(crystal(["Al","Li"])))']
- say: "Hello! Could you run a calculation for me?"
- say: "Hello, butadiene gap?"
  study: ['report(gap(molecule("butadiene")))', 'report(gap(relax("butadiene")))']
- say: ["Can you find the entropy of CO?", "Sorry, I forgot to say it's at 350 K."]
  before: 'report(entropy("CO"))'
  study: 'report(entropy("CO",temperature=350))'
- say: "Methane heat of formation, please."
  study: 'report(formation_enthalpy("methane"))'
- say: "Propanol conformers ranked, please; the 1-isomer."
  study: 'report(conformer_ranking("1-propanol"))'
- say: "Please tell me the electrical conductivity of silver."
- say: "I'd like to know how much heat is released when ethane burns to CO2 and steam."
  study: 'report(reaction_enthalpy(["ethane","O2"],["CO2","water"]))'
- say: "I'd like to start with an ion, if that's allowed. Could you optimise the nitrate anion?"
  study: 'report(relax("nitrate"))'
- say: "I'm curious how heavy water's infrared absorption looks."
  study: 'report(ir_spectrum(set_isotope("water","D",every=True)))'
- say: "I'd like the reaction energy, please. I'm starting from ethanol."
- say: "Can I get the phonon band structure of silicon?"
- say: "Energy of methane, please."
  study: 'report(energy("methane"))'
- say: "I'm a retired chemist playing with new toys. Might I have the inversion barrier of ammonia in kJ/mol?"
  study: 'report(inversion_barrier("ammonia"),unit="kJ/mol")'
- say: "Could you say how far apart the highest filled and lowest empty orbitals of water are?"
  study: ['report(gap(molecule("water")))', 'report(gap(relax("water")))']
- say: "Please tell me if forming NO2 from its elements takes in heat or gives it out."
  study: 'report(formation_enthalpy("NO2"))'
- say: ["May I have silicon's lattice constant?", "Great, and diamond's too, in the same table please."]
  before: 'report(lattice_constant(crystal("Si")))'
  study: 'report(lattice_constant(crystal(["Si","diamond"])))'
- say: "I was hoping for an MP2 geometry of ammonia."
- say: "Our professor asked us each to pick a molecule, and mine is acetone. Please find its optimised structure."
  study: 'report(relax("acetone"))'
- say: "Let me start with something I know the answer to. Please calculate the bond length of molecular nitrogen."
  study: 'report(relax("N2"))'
- say: ["Please give me the energy of water.xyz.", "Oh, I picked the wrong file; it's \"my dimer.xyz\"."]
  before: 'report(energy(structure("water.xyz")))'
  study: 'report(energy(structure("my dimer.xyz")))'
- say: "Lithium metal bands, please."
  study: 'report(band_structure(crystal("Li")))'
- say: "How toxic is formaldehyde, please?"
- say: "I'm following the getting-started page and want to go a bit further. Please compute the polarisability of carbon monoxide."
  study: ['report(polarizability("CO"))', 'report(polarizability("CO",relax=True))']
- say: "May I see which infrared light carbon dioxide absorbs?"
  study: ['report(ir_spectrum("CO2"))', 'report(ir_intensities("CO2"))']
- say: "I hope this is the right place to ask. I need the standard entropy of nitrogen gas for an assignment."
  study: 'report(entropy("N2"))'
- say: "Can you tell me how difficult it is to rotate the OH group in methanol?"
  study: ['report(rotation_barrier("methanol"))', 'report(rotation_barrier("methanol",elements="C-O"))']
- say: "Polarisability of water, thanks."
  study: ['report(polarizability("water"))', 'report(polarizability("water",relax=True))']
- say: "Hello, I study metals and want to see what this can do. Can you calculate the vacancy formation energy in a 2x2x1 aluminium supercell?"
  study: 'report(vacancy_energy(supercell(crystal("Al"),(2,2,1))))'
- say: ["Kindly calculate the frequency of H2.", "How about with both atoms as deuterium?"]
  before: 'report(frequencies("H2"))'
  study: 'report(frequencies(set_isotope("H2","D",every=True)))'
- say: "I'm interested in how large the unit cell of silver is."
  study: 'report(lattice_constant(crystal("Ag")))'
- say: "I'm a biochemist and rather out of my depth. Could you tell me the dipole moment of glycine?"
  study: ['report(dipole(molecule("glycine")))', 'report(dipole(relax("glycine")))']
- say: "Diamond band gap, please."
  study: 'report(band_gap(crystal("diamond")))'
- say: "DOS for bulk MgO, please."
  study: 'report(density_of_states(crystal("MgO")))'
- say: "Someone said that reaction barriers are possible here. Could you try the one from HCN to HNC, please?"
  study: 'report(neb("HCN","HNC"))'
- say: "Is it possible to learn how stiff a silicon crystal is under compression?"
  study: ['report(pick(equation_of_state(crystal("Si")),"bulk modulus"))', 'report(equation_of_state(crystal("Si")))']
- say: "Our TA said you can do thermodynamics too. May I have the Gibbs energy of formation of ammonia?"
  study: 'report(formation_gibbs_energy("ammonia"))'
- say: "Would you please look at water.xyz and tell me its bond lengths, without calculating anything?"
  study: ['report(measure(structure("water.xyz"),measures="distances"))', 'report(measure(structure("water.xyz")))', 'report(geometry(structure("water.xyz"),with_energy=False))']
- say: "Ethanol's atomic charges, please."
  study: ['report(atomic_charges(molecule("ethanol")))', 'report(atomic_charges(relax("ethanol")))']
- say: "Can you calculate the frequencies? Thank you!"
- say: "Greetings from the optics group! We'd like to try your program on the band gap of gallium arsenide."
  study: 'report(band_gap(crystal("GaAs")))'
- say: ["Could you compute the heat of formation of ethylene?", "I'd prefer kJ/mol, if that's all right."]
  before: 'report(formation_enthalpy("ethylene"))'
  study: 'report(formation_enthalpy("ethylene"),unit="kJ/mol")'
- say: "I was wondering how polar ammonia is."
  study: ['report(dipole(molecule("ammonia")))', 'report(dipole(relax("ammonia")))']
- say: "Apologies, my English is not perfect. I want please the frequencies of vibration of the molecule formaldehyde."
  study: 'report(frequencies("formaldehyde"))'
- say: ["What is the LUMO of benzene, please?", "May I have the gap as well?"]
  before: 'report(lumo("benzene"))'
  study: 'report(lumo("benzene")); report(gap("benzene"))'
- say: ["Can I get the dipole of methanol?", "What would it be in water as a solvent?"]
  before: 'report(dipole("methanol"))'
  study: 'method(solvent="water"); report(dipole("methanol"))'
- say: "May I have the mass spectrum of acetone?"
- say: "Hi! Optimise cyclopropane?"
  study: 'report(relax("cyclopropane"))'
- say: ["Please compute the frequencies of HCN.", "Could you show that as an IR spectrum?"]
  before: 'report(frequencies("HCN"))'
  study: 'report(ir_spectrum("HCN"))'
- say: "Can you tell me whether germanium is a semiconductor?"
  study: 'report(band_gap(crystal("Ge")))'
- say: "Please, N2 orbital energies."
  study: 'report(orbital_energies("N2"))'
- say: ["I'd like the heat capacity of water vapour.", "Could you add its entropy, please?"]
  before: 'report(heat_capacity("water"))'
  study: 'report(heat_capacity("water")); report(entropy("water"))'
- say: ["Hi, I'd like the energy of HF.", "A friend says to use a grid spacing of 0.35; can you?"]
  before: 'report(energy("HF"))'
  study: 'method(hgrid=0.35); report(energy("HF"))'
- say: "I'm curious about what the pictures look like. Can you make a cube file of the HOMO of water?"
  study: ['report(orbital_cube(molecule("water"),orbital="HOMO"))', 'report(orbital_cube(relax("water"),orbital="HOMO"))']
- say: "Can I find out how much energy is needed to split ammonia into its atoms?"
  study: ['report(atomization_energy("ammonia"))', 'report(atomization_energy("ammonia",relax=True))']
- say: "Hi, I'd like to learn how scans work. Could you compute the energy of H2 at 0.6, 0.7, 0.8 and 0.9 angstrom?"
  study: 'report(energy(set_distance("H2",[0.6,0.7,0.8,0.9])))'
- say: "Would you mind checking if carbon tetrachloride has any dipole?"
  study: ['report(dipole(molecule("CCl4")))', 'report(dipole(relax("CCl4")))']
- say: "We were told in the induction to try an atom first. Would you compute the energy of neon in eV?"
  study: 'report(energy("Ne"),unit="eV")'
- say: "I'm not sure how to phrase this properly. I would like the proton affinity of methanol, please."
  study: 'report(proton_affinity("methanol"))'
- say: "I have a file called water.xyz in this folder. Would you be so kind as to optimise it?"
  study: 'report(relax(structure("water.xyz")))'
- say: "I'm from the physics department and mostly care about solids. May I ask for the band gap of silicon?"
  study: 'report(band_gap(crystal("Si")))'
- say: ["Please run dynamics on water for 30 steps.", "That was fun, could you do 300?"]
  before: 'report(molecular_dynamics("water",steps=30))'
  study: 'report(molecular_dynamics("water",steps=300))'
- say: "LDA energy of helium, please."
  study: 'method(functional="LDA"); report(energy("He"))'
- say: "Lattice constant of germanium, thanks!"
  study: 'report(lattice_constant(crystal("Ge")))'
- say: "How much does being in water stabilise formamide, please?"
  study: ['report(solvation_energy("formamide",solvent="water"))', 'report(solvation_energy("formamide",solvent="water",relax=True))']
- say: "Can you find out how readily methanol gives up its proton as a gas?"
  study: 'report(gas_phase_acidity("methanol"))'
- say: "Please compute the B3LYP band gap of crystalline germanium."
- say: ["Would you get the ionisation energy of argon?", "My mistake, I meant krypton."]
  before: 'report(ionisation_energy("Ar"))'
  study: 'report(ionisation_energy("Kr"))'
- say: "I'd love to see what the lowest empty orbital of ethylene looks like."
  study: ['report(orbital_cube(molecule("ethylene"),orbital="LUMO"))', 'report(orbital_cube(relax("ethylene"),orbital="LUMO"))']
- say: "Could you show me the electron bands in a crystal of gold?"
  study: 'report(band_structure(crystal("Au")))'
- say: "Nice to meet you! I'd appreciate the gas-phase acidity of hydrogen fluoride when you have a moment."
  study: 'report(gas_phase_acidity("HF"))'
- say: "Hello, I work on solubility and am new to computing. Can you estimate the solvation energy of ethanol in water?"
  study: ['report(solvation_energy("ethanol",solvent="water"))', 'report(solvation_energy("ethanol",solvent="water",relax=True))']
- say: "May I ask how disordered oxygen gas is at standard conditions, in J/mol/K?"
  study: 'report(entropy("O2"),unit="J/mol/K")'
- say: ["Could I see the charges in formaldehyde?", "Would you repeat it for CO2?"]
  before: 'report(atomic_charges("formaldehyde"))'
  study: ['report(atomic_charges("CO2"))', 'report(atomic_charges(["formaldehyde","CO2"]))']
- say: "Would you find out how long the bond in oxygen gas is?"
  study: 'report(relax("O2"))'
- say: ["What's the dipole moment of water, please?", "Would you do the same for ozone?"]
  before: 'report(dipole("water"))'
  study: ['report(dipole("ozone"))', 'report(dipole(["water","ozone"]))']
- say: ["Could you get the energy of methane?", "Thanks, can you redo it with the def2-TZVP basis set?"]
  before: 'report(energy("methane"))'
- say: "Hello, I'm learning about isomers. Would you please rank the conformers of butane?"
  study: 'report(conformer_ranking("butane"))'
- say: ["Can you do the reaction enthalpy for N2 + O2 -> 2 NO?", "And if it were at 1500 K?"]
  before: 'report(reaction_enthalpy(["N2","O2"],["NO"]))'
  study: 'report(reaction_enthalpy(["N2","O2"],["NO"],temperature=1500))'
- say: "Please tell me something interesting about methane."
- say: ["Please optimise acetone.", "Now could I see its excited states?"]
  before: 'report(relax("acetone"))'
- say: "How does a molecule of HBr vibrate, if you don't mind my asking?"
  study: 'report(frequencies("HBr"))'
- say: "Could you suggest a synthesis route for paracetamol?"
- say: "Could I get ozone's LUMO?"
  study: ['report(lumo(molecule("ozone")))', 'report(lumo(relax("ozone")))']
- say: "I would like to know which is more polar, water or hydrogen sulfide."
  study: ['report(dipole(molecule(["water","H2S"])))', 'report(dipole(relax(["water","H2S"])))', 'report(highest(dipole(molecule(["water","H2S"]))))', 'report(highest(dipole(relax(["water","H2S"]))))']
- say: "I wonder if you could tell me the preferred conformation of ethylene glycol."
  study: ['report(conformer_ranking("ethylene glycol"))', 'report(lowest(energy(relax(conformers("ethylene glycol")))))']
- say: "Please find out how far the carbons are from each other in benzene."
  study: 'report(relax("benzene"))'
- say: "Please help me see how the entropy changes when hydrogen and oxygen make steam."
  study: 'report(reaction_entropy(["H2","O2"],["water"]))'
- say: "Can you tell me the melting point of table salt?"
- say: ["Please work out the atomization energy of CO.", "Can you compare LDA and PBE for that?"]
  before: 'report(atomization_energy("CO"))'
  study: 'report(atomization_energy("CO",functional=["LDA","PBE"]))'
- say: "I'm a visiting student and this is all new to me. Would you relax the unit cell of sodium chloride?"
  study: 'report(relax_cell(crystal("NaCl")))'
- say: "Could you tell me what shape a water molecule has?"
  study: 'report(relax("water"))'
- say: "Dipole of acetaldehyde, thanks."
  study: ['report(dipole(molecule("acetaldehyde")))', 'report(dipole(relax("acetaldehyde")))']
- say: "We just covered normal modes in class. Could you please work out the vibrational frequencies of carbon dioxide?"
  study: 'report(frequencies("CO2"))'
- say: "Can you show me how methane's atoms move at room temperature over 40 fs?"
  study: ['report(molecular_dynamics("methane",duration=40))', 'report(molecular_dynamics("methane",duration=40,temperature=298.15))']
- say: "I heard that you understand SMILES, which would be convenient. Please optimise CCN."
  study: 'report(relax(smiles("CCN")))'
- say: ["Would you compute the polarisability of neon?", "Please include xenon alongside it."]
  before: 'report(polarizability("Ne"))'
  study: 'report(polarizability(["Ne","Xe"]))'
- say: "I normally use Gaussian, but I'm trying this out today. Please optimise formic acid with B3LYP."
  study: 'method(functional="B3LYP"); report(relax("formic acid"))'
- say: "Could you optimise a cobalt hexaammine complex for me?"
- say: "Good afternoon, I'm a chemical engineer trying this for the first time. I'd like the heat capacity of methane at 450 K."
  study: 'report(heat_capacity("methane",temperature=450))'
- say: "Good morning. I'm a second-year student and I'd love to know the dipole moment of hydrogen chloride."
  study: ['report(dipole(molecule("HCl")))', 'report(dipole(relax("HCl")))']
- say: "I'm evaluating a few programs for our department. As a test, please give me the orbital energies of carbon monoxide."
  study: ['report(orbital_energies(molecule("CO")))', 'report(orbital_energies(relax("CO")))']
- say: "I saw this demonstrated at a workshop and wanted a turn. Could you plot the band structure of silicon?"
  study: 'report(band_structure(crystal("Si")))'
- say: "Hello, please compare water with the other molecule."
- say: "I'm helping my son with a science fair project on fuels. What is the heat of formation of propane, please?"
  study: 'report(formation_enthalpy("propane"))'
- say: "I'd be glad to know the energy of the outermost occupied orbital in ethanol."
  study: ['report(homo(molecule("ethanol")))', 'report(homo(relax("ethanol")))']
- say: "Thanks for setting this up for our group. For my first job I'd like the atomization energy of water."
  study: ['report(atomization_energy("water"))', 'report(atomization_energy("water",relax=True))']
- say: "Would you please do a TD-DFT calculation on ethylene?"
- say: ["I'd like the entropy of ammonia.", "Could you change the temperature?"]
  before: 'report(entropy("ammonia"))'
- say: "I've only ever seen those red and blue maps in books. Would you generate the electrostatic potential of ammonia for me?"
  study: ['report(potential_cube(molecule("ammonia")))', 'report(potential_cube(relax("ammonia")))']
- say: "Please check for me whether the triplet or the singlet of O2 is lower, and by how much."
  study: ['report(spin_gap("O2"))', 'report(spin_gap("O2",relax=True))', 'report(spin_gap("O2",multiplicities=(3,1)))', 'report(spin_gap("O2",multiplicities=(3,1),relax=True))', 'report(spin_gap("O2",multiplicities=(1,3)))', 'report(spin_gap("O2",multiplicities=(1,3),relax=True))']
- say: "Water frequencies, please."
  study: 'report(frequencies("water"))'
- say: "Could you help me find the most stable structure of hydrogen sulfide?"
  study: 'report(relax("H2S"))'
- say: ["Would you optimise ethylene?", "Thank you. Propene next, please."]
  before: 'report(relax("ethylene"))'
  study: 'report(relax("propene"))'
- say: "I read that one has to choose a functional, and a friend recommended PBE. Please use it for the energy of ethylene."
  study: 'method(functional="PBE"); report(energy("ethylene"))'
- say: "I'm new to catalysis and would like to try an adsorption. Please calculate the adsorption energy of CO on a top site of a 2x2x3 Al(111) slab."
  study: 'report(adsorption_energy(surface(crystal("Al"),(1,1,1),(2,2,3)),"CO",site="top"))'
- say: "I'm writing my first lab report with computed data. Please give me the enthalpy of combustion of methanol to CO2 and water vapour."
  study: 'report(reaction_enthalpy(["methanol","O2"],["CO2","water"]))'
- say: "My labmate left me \"my dimer.xyz\" to practise on. Could you work out its binding energy?"
  study: ['report(binding_energy(structure("my dimer.xyz")))', 'report(binding_energy(structure("my dimer.xyz"),relax=True))']
- say: "Would you mind running this in VASP: the energy of bulk copper?"
- say: "Hello! I've just installed this and would like to try something easy. Could you calculate the energy of a water molecule?"
  study: 'report(energy("water"))'
- say: "Please optimise ethanol."
  study: 'report(relax("ethanol"))'
- say: "Iodine atom electron affinity, please."
  study: 'report(electron_affinity("I"))'
- say: "Hi there, my supervisor suggested I give this a go. Would you optimise the geometry of ammonia for me?"
  study: 'report(relax("ammonia"))'
- say: "Hi, a materials student here. Would it be possible to get the bulk modulus of copper?"
  study: ['report(pick(equation_of_state(crystal("Cu")),"bulk modulus"))', 'report(equation_of_state(crystal("Cu")))']
- say: "I'm an experimentalist, so the defaults are fine by me. Please find the lattice constant of aluminium."
  study: 'report(lattice_constant(crystal("Al")))'
- say: "Could you predict the NMR spectrum of toluene?"
- say: "Please could you tell me how much energy it takes to remove an electron from methane?"
  study: 'report(ionisation_energy("methane"))'
- say: "Please tell me how much energy an oxygen atom releases when it picks up an electron."
  study: 'report(electron_affinity("O"))'
- say: "What would it take to warm a mole of CO2 gas by a degree at constant pressure? Thank you."
  study: 'report(heat_capacity("CO2"))'
- say: "Potassium ionisation energy, please."
  study: 'report(ionisation_energy("K"))'
- say: "Just testing whether my login works. Would you mind computing the total energy of a hydrogen molecule?"
  study: 'report(energy("H2"))'
- say: ["Please show the band structure of GaP.", "Could you just tell me the gap?"]
  before: 'report(band_structure(crystal("GaP")))'
  study: 'report(band_gap(crystal("GaP")))'
- say: ["Could you get the energy of F2 at 1.4 Å?", "Please try 1.5 Å instead."]
  before: 'report(energy(set_distance("F2",1.4)))'
  study: 'report(energy(set_distance("F2",1.5)))'
- say: "Would you tell me whether helium or neon is harder to ionise?"
  study: ['report(ionisation_energy(["He","Ne"]))', 'report(highest(ionisation_energy(["He","Ne"])))']
- say: "Would you show me how the energy of a diamond crystal depends on its volume?"
  study: 'report(equation_of_state(crystal("diamond")))'
- say: "Can you let me know how many electrons there are in ethanol?"
  study: 'report(measure("ethanol",measures="electron_count"))'
- say: ["Could you calculate the energy of ammonia?", "Thanks! Can I have that in eV?"]
  before: 'report(energy("ammonia"))'
  study: 'report(energy("ammonia"),unit="eV")'
- say: "Hi, I'm a high school teacher looking for classroom examples. What is the ionisation energy of a lithium atom?"
  study: 'report(ionisation_energy("Li"))'
- say: ["May I have the ionisation energies of H, He and Li?", "Could you put them in increasing order?"]
  before: 'report(ionisation_energy(["H","He","Li"]))'
  study: 'report(ranked(ionisation_energy(["H","He","Li"])))'
- say: "Please atomize HF: energy?"
  study: ['report(atomization_energy("HF"))', 'report(atomization_energy("HF",relax=True))']
- say: "Could you find the magnetic moment of iron metal?"
- say: "I'd like the UV-visible spectrum of benzene, please."
- say: "We had a lecture on conformations this morning. Could you tell me ethane's rotational barrier in kcal/mol?"
  study: 'report(rotation_barrier("ethane"),unit="kcal/mol")'
- say: ["Hello, the Gibbs energy of CO2 please.", "Could the pressure be 3 bar?"]
  before: 'report(gibbs_energy("CO2"))'
  study: 'report(gibbs_energy("CO2",pressure=3))'
- say: "Hey, first time here! Can you show me the density of states of bulk germanium?"
  study: 'report(density_of_states(crystal("Ge")))'
- say: "I'm only on my laptop, so something small would be best. Can you give me the forces on the atoms in H2S?"
  study: 'report(forces("H2S"))'
- say: "I would like to make a nice picture for my first group meeting. Can you export the electron density of benzene?"
  study: ['report(density_cube(molecule("benzene")))', 'report(density_cube(relax("benzene")))']
- say: "Hi, can you give me the solvation energy of benzene in hexane?"
- say: "How strongly does ethylamine attract a proton in the gas phase, please?"
  study: 'report(proton_affinity("ethylamine"))'
- say: ["I'd like the energy of CO2, please.", "Could you optimise it before taking the energy?"]
  before: 'report(energy("CO2"))'
  study: 'report(energy(relax("CO2")))'
- say: "Hi, entropy of argon?"
  study: 'report(entropy("Ar"))'
- say: ["I'd like the solvation energy of phenol in water.", "Is ethanol available too? Please use that."]
  before: 'report(solvation_energy("phenol",solvent="water"))'
  study: 'report(solvation_energy("phenol",solvent="ethanol"))'
- say: "May I have the band gap, please?"
- say: "Could you find how much vibrational energy H2 still has at zero kelvin?"
  study: 'report(zero_point_energy("H2"))'
- say: "Might you tell me how easily the electrons of an argon atom are pushed around by a field?"
  study: 'report(polarizability("Ar"))'
- say: "Is table salt a good insulator? I'd like the number for the crystal, please."
  study: 'report(band_gap(crystal("NaCl")))'
- say: "Could you let me know the angle between the bonds in methane?"
  study: 'report(relax("methane"))'
- say: "I'd like to see all the energy levels of a methane molecule, if I may."
  study: ['report(orbital_energies(molecule("methane")))', 'report(orbital_energies(relax("methane")))']
- say: "Sorry if this is a basic question. How do the Mulliken charges come out for ammonia?"
  study: ['report(atomic_charges(molecule("ammonia")))', 'report(atomic_charges(relax("ammonia")))']
- say: "I've never run DFT before, so please bear with me. Can I get the HOMO-LUMO gap of naphthalene?"
  study: ['report(gap(molecule("naphthalene")))', 'report(gap(relax("naphthalene")))']
- say: "Please let me know which of CO, NO and HF has the biggest dipole."
  study: ['report(highest(dipole(molecule(["CO","NO","HF"]))))', 'report(highest(dipole(relax(["CO","NO","HF"]))))']
- say: "Could you check that my structure in water.xyz has small forces?"
  study: 'report(forces(structure("water.xyz")))'
- say: "IR of methane please"
  study: 'report(ir_spectrum("methane"))'
- say: "Would you calculate water's energy with Hartree-Fock and 6-31G*?"
